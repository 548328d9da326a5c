'use client'

import { useRef, useState } from 'react'
import { TextField } from '@/components/ui/fields/text-field'
import { Icon } from '@/components/ui/icon'
import { IconButton } from '@/components/ui/icon-button'
import { useOpenPopup } from '@/hooks/ui/app-context'
import type { Day, DayRange } from '@/lib/calendar/day'
import { formatDayAndMonth } from '@/lib/calendar/format-day'

/** Weekdays and the year are left out, since the field is narrow. */
const briefly = ({ start, end }: DayRange) => [...new Set([start, end])].map(formatDayAndMonth).join(' – ')

/** Opens the calendar. The form sends the two plain date fields, which show in its place without scripts. */
export function DatesField({ today, initial }: { today: Day; initial?: DayRange }) {
  const openPopup = useOpenPopup()
  const opener = useRef<HTMLInputElement>(null)
  const [range, setRange] = useState(initial)

  const choose = () =>
    openPopup({
      name: 'calendar',
      rules: { today, blocked: new Set(), restrictions: [] },
      range,
      callback: setRange,
    })

  function clear() {
    setRange(undefined)
    opener.current?.focus()
  }

  return (
    <div className="min-w-0">
      <TextField
        ref={opener}
        type="button"
        label="When"
        aria-haspopup="dialog"
        prefix={<Icon name="calendar-03" />}
        value={range ? briefly(range) : 'Any dates'}
        onClick={choose}
        className="noscript:hidden [&_input]:-ml-9 [&_input]:cursor-pointer [&_input]:pr-0 [&_input]:pl-11 [&_input]:text-left"
      >
        {range && <IconButton icon="cancel-01" label="Clear the dates" size="sm" onClick={clear} />}
      </TextField>
      <div
        key={`${range?.start} ${range?.end}`}
        className="hidden grid-cols-2 gap-2 noscript:grid [&_input]:px-2 [&_input]:text-sm"
      >
        <TextField type="date" label="Pickup" name="start_date" min={today} defaultValue={range?.start} />
        <TextField type="date" label="Return" name="end_date" min={today} defaultValue={range?.end} />
      </div>
    </div>
  )
}
