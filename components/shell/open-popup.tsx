import { EntrancePopup } from '@/components/auth/entrance-popup'
import { RegisterSuccessPopup } from '@/components/auth/register-success-popup'
import { BlockedDatesPopup } from '@/components/availability/blocked-dates-popup'
import { CalendarPopup } from '@/components/availability/calendar-popup'
import { useAppStore } from '@/hooks/app-context'
import type { Popup } from '@/stores/popups'

export function OpenPopup({ popup }: { popup: Popup }) {
  const closePopup = useAppStore('popups', (state) => state.closePopup)

  switch (popup.name) {
    case 'login':
    case 'register':
      return <EntrancePopup name={popup.name} />
    case 'register-success':
      return <RegisterSuccessPopup />
    case 'calendar':
      return <CalendarPopup {...popup} onClose={closePopup} />
    case 'blocked-dates':
      return <BlockedDatesPopup {...popup} onClose={closePopup} />
  }
}
