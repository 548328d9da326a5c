'use client'

import { useState } from 'react'
import { CalendarDialog } from '@/components/ui/calendar/calendar-dialog'
import { RangeCalendar } from '@/components/ui/calendar/range-calendar'
import type { DatesChoice } from '@/lib/availability/choices'
import { describeSelection } from '@/lib/availability/describe-selection'
import { rangeOf, type RangeSelection } from '@/lib/calendar/selection'

export function CalendarPopup({
  rules,
  title = 'Choose dates',
  description,
  range,
  problemWith,
  callback,
  onClose,
}: DatesChoice & { onClose: () => void }) {
  const [selection, setSelection] = useState<RangeSelection | null>(range ?? null)

  return (
    <CalendarDialog
      title={title}
      description={description}
      summary={describeSelection(selection)}
      onSave={selection ? () => callback(rangeOf(selection)) : undefined}
      onClose={onClose}
    >
      <RangeCalendar rules={rules} value={selection} onChange={setSelection} problemWith={problemWith} />
    </CalendarDialog>
  )
}
