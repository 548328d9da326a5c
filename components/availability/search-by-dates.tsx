'use client'

import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { ButtonLink } from '@/components/ui/button-link'
import { RangeCalendar } from '@/components/ui/calendar/range-calendar'
import { Card } from '@/components/ui/card'
import { PageHeading } from '@/components/ui/page-heading'
import { describeSelection } from '@/lib/availability/describe-selection'
import type { Day } from '@/lib/calendar/day'
import { rangeOf, type RangeSelection } from '@/lib/calendar/selection'
import { searchPath } from '@/lib/search/search-address'

const ACTION = 'See what is free'

export function SearchByDates({ today }: { today: Day }) {
  const [selection, setSelection] = useState<RangeSelection | null>(null)

  return (
    <div className="mx-auto max-w-calendar-popup space-y-6">
      <PageHeading
        title="When is your shoot?"
        description="Choose your pickup and return days to see the gear and studios that are free throughout."
      />
      <Card>
        <RangeCalendar
          rules={{ today, blocked: new Set(), restrictions: [] }}
          value={selection}
          onChange={setSelection}
        />
        <div className="mt-2 flex gap-4 border-t pt-4 max-sm:flex-col sm:items-center sm:justify-between">
          <p aria-live="polite" className="text-sm font-medium">
            {describeSelection(selection)}
          </p>
          {selection ? (
            <ButtonLink href={searchPath({ dates: rangeOf(selection) })} icon="search-01">
              {ACTION}
            </ButtonLink>
          ) : (
            <Button disabled icon="search-01">
              {ACTION}
            </Button>
          )}
        </div>
      </Card>
    </div>
  )
}
