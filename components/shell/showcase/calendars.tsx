'use client'

import { useState } from 'react'
import { DaysCalendar } from '@/components/ui/calendar/days-calendar'
import { RangeCalendar } from '@/components/ui/calendar/range-calendar'
import { Card } from '@/components/ui/card'
import { addDays, type Day } from '@/lib/calendar/day'
import type { RangeSelection } from '@/lib/calendar/selection'
import { ShowcaseSection } from './showcase-section'

export function Calendars({ today }: { today: Day }) {
  const daysAhead = (...offsets: number[]) => offsets.map((offset) => addDays(today, offset))
  const [range, setRange] = useState<RangeSelection | null>({
    start: addDays(today, 2),
    end: addDays(today, 5),
  })
  const [days, setDays] = useState(daysAhead(3, 10, 11, 12))

  return (
    <>
      <ShowcaseSection
        title="Range calendar"
        description="Pick a start, then an end. A span cannot cross a struck-out day."
      >
        <Card className="max-w-calendar-popup">
          <RangeCalendar
            rules={{ today, blocked: new Set(daysAhead(17, 18, 19)), restrictions: [] }}
            value={range}
            onChange={setRange}
          />
        </Card>
      </ShowcaseSection>
      <ShowcaseSection title="Days calendar" description="Each day toggles by itself.">
        <Card className="max-w-calendar-popup">
          <DaysCalendar
            rules={{ today, blocked: new Set(), restrictions: [] }}
            value={days}
            onChange={setDays}
          />
        </Card>
      </ShowcaseSection>
    </>
  )
}
