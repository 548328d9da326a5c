'use client'

import { CALENDAR_ID } from '@/components/listings/page/anchors'
import { ListingSection } from '@/components/listings/page/listing-section'
import { Button } from '@/components/ui/button'
import { RangeCalendar } from '@/components/ui/calendar/range-calendar'
import { useBooking } from '@/hooks/cart/booking/use-booking'
import { RESTRICTION } from '@/lib/calendar/day-status'
import { formatDayRange } from '@/lib/calendar/format-day'

const RESTRICTION_NOTES = {
  [RESTRICTION.noSameDay]: 'No same-day pickup.',
  [RESTRICTION.noWeekends]: 'No pickup or return on a weekend.',
}

export function BookingCalendar() {
  const { listing, rules, selection, dates, suggestedDates, select } = useBooking()
  const prompt = selection ? 'Now choose the return day.' : 'Choose the pickup day, then the return day.'
  const notes = [
    listing.charge_every_day
      ? 'Every day is charged.'
      : 'Pickup and return days are free, with a minimum of one shoot day.',
    ...listing.restrictions.map((restriction) => RESTRICTION_NOTES[restriction]),
  ]

  return (
    <ListingSection id={CALENDAR_ID} title="Choose your dates">
      <p aria-live="polite" className="-mt-2 mb-6 text-muted">
        {dates ? formatDayRange(dates) : prompt}
      </p>
      {/* The cart arrives after the page. The key reopens the calendar at the month of its dates. */}
      <RangeCalendar key={suggestedDates?.start} rules={rules} value={selection} onChange={select} />
      <div className="flex items-center justify-between gap-4">
        <p className="text-sm text-muted">{notes.join(' ')}</p>
        <Button
          variant="ghost"
          size="sm"
          className="shrink-0"
          disabled={!selection}
          onClick={() => select(null)}
        >
          Clear dates
        </Button>
      </div>
    </ListingSection>
  )
}
