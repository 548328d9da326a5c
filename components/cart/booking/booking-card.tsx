'use client'

import { BOOKING_CARD_ID, CALENDAR_ID } from '@/components/listings/page/anchors'
import { PriceBreakdown } from '@/components/pricing/price-breakdown'
import { PriceTag } from '@/components/pricing/price-tag'
import { Card } from '@/components/ui/card'
import { QuantityStepper } from '@/components/ui/fields/quantity-stepper'
import { Notice } from '@/components/ui/notice'
import { useBooking } from '@/hooks/cart/booking/use-booking'
import { useSettings } from '@/hooks/ui/app-context'
import type { Day } from '@/lib/calendar/day'
import { formatDay } from '@/lib/calendar/format-day'
import { BookingAction } from './booking-action'

export function BookingCard() {
  const { currency } = useSettings()
  const { listing, selection, isSuggested, quantity, setQuantity, price, problem } = useBooking()

  return (
    <Card
      as="section"
      id={BOOKING_CARD_ID}
      aria-label="Price and booking"
      className="scroll-mt-4 space-y-5 shadow-raised"
    >
      <div>
        <PriceTag listing={listing} currency={currency} large />
        <p className="mt-1 text-xs text-muted">Community fee included</p>
      </div>

      <div>
        <a
          href={`#${CALENDAR_ID}`}
          className="grid grid-cols-2 divide-x rounded-control border border-line-strong transition-colors hover:border-ink"
        >
          <ChosenDay label="Pickup" day={selection?.start} />
          <ChosenDay label="Return" day={selection?.end} />
        </a>
        {isSuggested && (
          <p className="mt-2 text-xs text-muted">The dates you have with {listing.owner.name} in your cart</p>
        )}
      </div>

      {listing.quantity > 1 && (
        <QuantityStepper
          label={`Quantity (up to ${listing.quantity})`}
          value={quantity}
          onChange={setQuantity}
          max={listing.quantity}
          className="flex items-center justify-between *:mb-0"
        />
      )}

      <div aria-live="polite" className="empty:mb-0">
        {price && <PriceBreakdown price={price} currency={currency} />}
      </div>
      {problem && <Notice tone="error">{problem}</Notice>}
      <BookingAction />
    </Card>
  )
}

function ChosenDay({ label, day }: { label: string; day?: Day | null }) {
  return (
    <span className="px-3 py-2.5 text-sm">
      <span className="block text-xs font-semibold">{label}</span>{' '}
      {day ? formatDay(day) : <span className="text-muted">Add a day</span>}
    </span>
  )
}
