'use client'

import { useState } from 'react'
import { Icon } from '@/components/ui/icon'
import { TextField } from '@/components/ui/text-field'
import { useOpenPopup } from '@/hooks/app-context'
import type { Day, DayRange } from '@/lib/calendar/day'
import { formatDayRange } from '@/lib/calendar/format-day'

export function DatesField({ today, className }: { today: Day; className?: string }) {
  const openPopup = useOpenPopup()
  const [range, setRange] = useState<DayRange>()
  const choose = () =>
    openPopup({
      name: 'calendar',
      rules: { today, blocked: new Set(), restrictions: [] },
      range,
      callback: setRange,
    })

  return (
    <div className={className}>
      <TextField
        type="button"
        label="When"
        aria-haspopup="dialog"
        prefix={<Icon name="calendar-03" />}
        value={range ? formatDayRange(range) : 'Any dates'}
        onClick={choose}
        className="[&_input]:cursor-pointer [&_input]:text-left"
      />
      <input type="hidden" name="start_date" value={range?.start ?? ''} />
      <input type="hidden" name="end_date" value={range?.end ?? ''} />
    </div>
  )
}
