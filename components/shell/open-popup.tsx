import { useEffect } from 'react'
import { EntrancePopup } from '@/components/accounts/entry/entrance-popup'
import { LoaderPopup } from '@/components/accounts/entry/loader-popup'
import { RegisterSuccessPopup } from '@/components/accounts/entry/register-success-popup'
import { RestorePopup } from '@/components/accounts/entry/restore-popup'
import { ReportPopup } from '@/components/admin/reports/report-popup'
import { CalendarPopup } from '@/components/availability/calendar-popup'
import { QuickViewPopup } from '@/components/cart/booking/quick-view-popup'
import { LightboxPopup } from '@/components/listings/page/lightbox-popup'
import { PayoutPopup } from '@/components/payments/payouts/payout-popup'
import { BlockedDatesPopup } from '@/components/ui/calendar/blocked-dates-popup'
import { useAppStore } from '@/hooks/ui/app-context'
import type { Popup } from '@/stores/popups'
import { ConfirmLocationPopup } from './confirm-location-popup'
import { SearchPopup } from './header/search-popup'
import { LocationPopup } from './location-popup'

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
