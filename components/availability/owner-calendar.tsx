'use client'

import { useState } from 'react'
import { SelectField } from '@/components/ui/fields/select-field'
import { PageHeading } from '@/components/ui/page-heading'
import { RetryNotice } from '@/components/ui/retry-notice'
import { useOwnerCalendar } from '@/hooks/availability/use-owner-calendar'
import { useWarnOfNewClashes } from '@/hooks/availability/use-warn-of-new-clashes'
import type { OwnerCalendar as Calendar } from '@/lib/api/contracts/calendar'
import { readSchedule } from '@/lib/availability/schedule'
import { fromWireDay } from '@/lib/calendar/day'
import { monthLabel, monthOf } from '@/lib/calendar/grid'
import { ClashNotice } from './clash-notice'
import { DayPanel } from './day-panel'
import { HolidayCard } from './holiday-card'
import { ScheduleMonth } from './schedule-month'
import { SyncCard } from './sync-card'

export function OwnerCalendar({ initial }: { initial: Calendar }) {
  const [selectedDay, selectDay] = useState(fromWireDay(initial.today))
  const [listingId, setListingId] = useState<number | null>(null)
  const month = monthOf(selectedDay)
  const { data: calendar = initial, isError, refetch } = useOwnerCalendar(month, initial)
  const schedule = readSchedule(calendar, listingId)
  useWarnOfNewClashes(calendar.bookings)

  return (
    <div className="space-y-6">
      <PageHeading
        title="Calendar"
        description="Bookings, blocked days and holidays across your listings."
        action={
          calendar.listings.length > 1 && (
            <SelectField
              label="Listing"
              hideLabel
              placeholder="All listings"
              options={calendar.listings.map(({ id, name }) => ({ value: id, label: name }))}
              value={listingId ?? ''}
              onChange={({ target }) => setListingId(target.value ? Number(target.value) : null)}
              className="w-full sm:w-88"
            />
          )
        }
      />
      {isError && <RetryNotice title={`We could not load ${monthLabel(month)}`} onRetry={refetch} />}
      <ClashNotice clashes={schedule.clashes} />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_22rem] lg:gap-6">
        <ScheduleMonth schedule={schedule} selectedDay={selectedDay} onSelect={selectDay} />
        <div className="space-y-4 lg:space-y-6">
          {schedule.month === month && <DayPanel day={selectedDay} schedule={schedule} />}
          <HolidayCard schedule={schedule} />
          <SyncCard sources={calendar.sources} />
        </div>
      </div>
    </div>
  )
}
