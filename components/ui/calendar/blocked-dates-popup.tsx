'use client'

import { useState } from 'react'
import { blockedSpanProblem } from '@/lib/availability/blocking'
import type { BlockedDatesChoice } from '@/lib/availability/choices'
import { eachDay } from '@/lib/calendar/day'
import { rangeOf, type RangeSelection } from '@/lib/calendar/selection'
import { countOf } from '@/lib/text/count-of'
import { CalendarDialog } from './calendar-dialog'
import { DaysCalendar } from './days-calendar'
import { RangeCalendar } from './range-calendar'

export function BlockedDatesPopup({
  today,
  holidayModeDays = [],
  blockedDays = [],
  restrictions = [],
  selectMode = 'particles',
  callback,
  onClose,
}: BlockedDatesChoice & { onClose: () => void }) {
  const [singleDays, setSingleDays] = useState(() => blockedDays.filter((day) => day >= today))
  const [span, setSpan] = useState<RangeSelection | null>(null)
  const rules = { today, blocked: new Set(holidayModeDays), restrictions }
  const days = [...new Set([...singleDays, ...(span ? eachDay(rangeOf(span)) : [])])].sort()
  const canSave = days.length > 0 || blockedDays.length > 0

  return (
    <CalendarDialog
      title="Blocked dates"
      description="Set blocked dates. Selected listings will be blocked from rentals during these days."
      summary={days.length > 0 ? `${countOf(days.length, 'day')} selected` : 'No days selected'}
      onSave={canSave ? () => callback(days) : undefined}
      onClose={onClose}
    >
      {selectMode === 'inline' ? (
        <RangeCalendar
          rules={rules}
          value={span}
          onChange={setSpan}
          keptDays={new Set(singleDays)}
          problemWith={(range) => blockedSpanProblem(range, today)}
        />
      ) : (
        <DaysCalendar rules={rules} value={singleDays} onChange={setSingleDays} />
      )}
      {holidayModeDays.length > 0 && (
        <p className="text-center text-sm text-muted">Days that you are away are crossed out.</p>
      )}
    </CalendarDialog>
  )
}
