'use client'

import { BOOKING_CARD_ID, CALENDAR_ID } from '@/components/listings/page/anchors'
import { PriceTag } from '@/components/pricing/price-tag'
import { ButtonLink } from '@/components/ui/button-link'
import { buttonStyle } from '@/components/ui/button-style'
import { useBooking } from '@/hooks/cart/booking/use-booking'
import { useSettings } from '@/hooks/ui/app-context'
import { routes } from '@/lib/routes/routes'

/** Keeps the price in view on a phone, where the card is far down the page. */
export function BookingBar() {
  const { currency } = useSettings()
  const { listing, price, isOwn } = useBooking()

  return (
    <div className="sticky bottom-bottom-bar z-10 flex items-center justify-between gap-4 border-t bg-surface px-4 py-2.5 md:px-6 lg:hidden print:hidden">
      <div className="*:flex-col">
        <PriceTag listing={listing} rental={price} currency={currency} />
      </div>
      {isOwn ? (
        <ButtonLink href={routes.editListing(listing)} icon="pencil-edit-02" className="shrink-0">
          Edit
        </ButtonLink>
      ) : (
        <a
          href={`#${price ? BOOKING_CARD_ID : CALENDAR_ID}`}
          className={buttonStyle({ className: 'shrink-0' })}
        >
          {price ? 'Review price' : 'Check dates'}
        </a>
      )}
    </div>
  )
}
