import { Card } from '@/components/ui/card'
import { Switch } from '@/components/ui/fields/switch'
import { useChangeHoliday } from '@/hooks/availability/use-owner-calendar'
import { useReportFailure } from '@/hooks/availability/use-report-failure'
import { planOfDay, type Schedule } from '@/lib/availability/schedule'
import type { Day } from '@/lib/calendar/day'
import { formatDayLong } from '@/lib/calendar/format-day'
import { countOf } from '@/lib/text/count-of'
import { BookingLink } from './booking-link'
import { ListingDayRow } from './listing-day-row'

/** A longer list would bury the rest of the page. */
const MOST_LISTINGS_SHOWN = 50

interface DayPanelProps {
  day: Day
  schedule: Schedule
}

function DayControls({ day, schedule }: DayPanelProps) {
  const holiday = useChangeHoliday()
  const reportFailure = useReportFailure()
  const isAway = holiday.isPending ? holiday.variables.isAway : planOfDay(schedule, day).isAway

  function toggleAway() {
    if (!holiday.isPending)
      holiday.mutate({ range: { start: day, end: day }, isAway: !isAway }, reportFailure)
  }

  return (
    <>
      <Switch
        label="Away this day"
        hint="Blocks all your listings."
        checked={isAway}
        onChange={toggleAway}
        className="mt-4 border-t pt-2"
      />
      <h3 className="mt-4 border-t pt-4 text-sm font-semibold">Block a listing this day</h3>
      <ul className="-mx-2 mt-1 overflow-y-auto pr-2 lg:max-h-72">
        {schedule.listings.slice(0, MOST_LISTINGS_SHOWN).map((listing) => (
          <ListingDayRow key={listing.id} {...{ listing, day, schedule }} />
        ))}
      </ul>
      {schedule.listings.length > MOST_LISTINGS_SHOWN && (
        <p className="mt-2 text-sm text-muted">For another listing, choose it above the calendar.</p>
      )}
    </>
  )
}

export function DayPanel({ day, schedule }: DayPanelProps) {
  const { bookings, busyIn } = planOfDay(schedule, day)
  return (
    <Card as="section" aria-label="Chosen day">
      <h2 className="text-subheading">{formatDayLong(day)}</h2>
      {bookings.length === 0 ? (
        <p className="mt-1 text-sm text-muted">No bookings</p>
      ) : (
        <ul aria-label="Bookings" className="mt-3 space-y-2">
          {bookings.map((booking) => (
            <li key={booking.order_id}>
              <BookingLink booking={booking} />
            </li>
          ))}
        </ul>
      )}
      {busyIn.map(({ id, name, all_listings, listing_ids }) => (
        <p key={id} className="mt-3 rounded-control bg-sunken p-3 text-sm wrap-anywhere">
          Busy in <strong className="font-semibold">{name}</strong>, which blocks{' '}
          {all_listings ? 'all your listings' : countOf(listing_ids.length, 'listing')}.
        </p>
      ))}
      {day >= schedule.today && <DayControls key={day} day={day} schedule={schedule} />}
    </Card>
  )
}
