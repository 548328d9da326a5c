import { useEffect } from 'react'
import { EntrancePopup } from '@/components/auth/entrance-popup'
import { LoaderPopup } from '@/components/auth/loader-popup'
import { RegisterSuccessPopup } from '@/components/auth/register-success-popup'
import { RestorePopup } from '@/components/auth/restore-popup'
import { BlockedDatesPopup } from '@/components/availability/blocked-dates-popup'
import { CalendarPopup } from '@/components/availability/calendar-popup'
import { LightboxPopup } from '@/components/listing/lightbox-popup'
import { QuickViewPopup } from '@/components/listing/quick-view-popup'
import { PayoutPopup } from '@/components/payouts/payout-popup'
import { ReportPopup } from '@/components/reports/report-popup'
import { useAppStore } from '@/hooks/app-context'
import type { Popup } from '@/stores/popups'
import { ConfirmLocationPopup } from './confirm-location-popup'
import { LocationPopup } from './location-popup'
import { SearchPopup } from './search-popup'

export function OpenPopup({ popup }: { popup: Popup }) {
  const closePopup = useAppStore('popups', (state) => state.closePopup)

  // Back may change only the query, and still replace whatever the popup would answer to.
  useEffect(() => {
    addEventListener('popstate', closePopup)
    return () => removeEventListener('popstate', closePopup)
  }, [closePopup])

  switch (popup.name) {
    case 'login':
    case 'register':
      return <EntrancePopup name={popup.name} />
    case 'register-success':
      return <RegisterSuccessPopup />
    case 'password-restore':
      return <RestorePopup email={popup.email} onClose={closePopup} />
    case 'loader':
      return <LoaderPopup onClose={closePopup} />
    case 'payout':
      return <PayoutPopup payout={popup.payout} onClose={closePopup} />
    case 'report':
      return <ReportPopup {...popup} onClose={closePopup} />
    case 'search':
      return <SearchPopup onClose={closePopup} />
    case 'location':
      return <LocationPopup {...popup} onClose={closePopup} />
    case 'confirm-location':
      return <ConfirmLocationPopup {...popup} onClose={closePopup} />
    case 'equipment':
      return <QuickViewPopup {...popup} onClose={closePopup} />
    case 'lightbox':
      return <LightboxPopup {...popup} onClose={closePopup} />
    case 'calendar':
      return <CalendarPopup {...popup} onClose={closePopup} />
    case 'blocked-dates':
      return <BlockedDatesPopup {...popup} onClose={closePopup} />
  }
}
