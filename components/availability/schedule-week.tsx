import clsx from 'clsx'
import { AppLink } from '@/components/ui/app-link'
import { arrangeInLanes, type Schedule } from '@/lib/availability/schedule'
import { eachDay, weekdayOf, type Day, type DayRange } from '@/lib/calendar/day'
import { includesDay } from '@/lib/calendar/runs'
import { routes } from '@/lib/routes/routes'
import { listingNames } from './booking-link'
import { ScheduleDay } from './schedule-day'
import { bookingStyle } from './schedule-styles'

/** As many as the grid has rows for, between a day's number and its last line. */
const LANES = 3

interface ScheduleWeekProps {
  /** The part of a week that lies in the month. */
  week: DayRange
  schedule: Schedule
  selectedDay: Day
  onSelect: (day: Day) => void
}

export function ScheduleWeek({ week, schedule, selectedDay, onSelect }: ScheduleWeekProps) {
  const bars = arrangeInLanes(schedule.bookings, week)
  const shown = bars.filter(({ lane }) => lane < LANES)
  const hidden = bars.filter(({ lane }) => lane >= LANES)

  return (
    <div className="grid min-h-16 grid-cols-7 grid-rows-[1.875rem_repeat(3,auto)_minmax(1rem,1fr)] border-t md:min-h-26 md:grid-rows-[2.125rem_repeat(3,auto)_minmax(1.375rem,1fr)]">
      {eachDay(week).map((day) => (
        <ScheduleDay
          key={day}
          day={day}
          schedule={schedule}
          isSelected={day === selectedDay}
          hiddenCount={hidden.filter((bar) => includesDay(bar, day)).length}
          onSelect={onSelect}
        />
      ))}
      {shown.map(({ span: booking, start, end, lane }) => (
        // A shortcut for the pointer. The chosen day's panel has the same links for everyone.
        <AppLink
          key={booking.order_id}
          href={routes.lending(booking.order_id)}
          aria-hidden
          tabIndex={-1}
          style={{ gridColumn: `${weekdayOf(start) + 1} / ${weekdayOf(end) + 2}`, gridRow: lane + 2 }}
          className={clsx(
            'mb-0.5 flex h-1.5 min-w-0 items-center text-xs hover:opacity-85 max-md:pointer-events-none md:h-5.5 md:px-2',
            start === booking.start && 'ml-1.5 rounded-l-md',
            end === booking.end && 'mr-1.5 rounded-r-md',
            bookingStyle(booking),
          )}
        >
          <span className="truncate max-md:hidden">
            <span className="font-bold">{booking.renter}</span> {listingNames(booking)}
          </span>
        </AppLink>
      ))}
    </div>
  )
}
