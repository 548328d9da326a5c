'use client'

import { useState } from 'react'
import type { Day } from '@/lib/calendar/day'
import { canChoose, dayStatus, type CalendarRules } from '@/lib/calendar/day-status'
import { rentalDatesProblem } from '@/lib/calendar/rental-dates'
import { pickRangeDay, rangeOf, type RangeSelection } from '@/lib/calendar/selection'
import { TwoMonths } from './two-months'

interface RangeCalendarProps {
  rules: CalendarRules
  value: RangeSelection | null
  onChange: (value: RangeSelection) => void
  /** Why a span will not do, or null. Unless given, the rules of a rental. */
  problemWith?: typeof rentalDatesProblem
  /** Days that show as selected whatever the span is. */
  keptDays?: ReadonlySet<Day>
}

const covers = (range: RangeSelection | null, day: Day) =>
  range !== null && range.start <= day && day <= (range.end ?? range.start)

function whyRejected(day: Day, rules: CalendarRules, problemWith = rentalDatesProblem) {
  if (canChoose(day, rules)) return 'Those dates include a day that is not available'
  if (dayStatus(day, rules) === 'over') return 'That day has passed'
  return problemWith({ start: day, end: day }, rules) ?? 'That day is not available'
}

export function RangeCalendar({
  rules,
  value,
  onChange,
  problemWith = rentalDatesProblem,
  keptDays,
}: RangeCalendarProps) {
  const [pointedDay, setPointedDay] = useState<Day | null>(null)
  const [problem, setProblem] = useState<string | null>(null)
  const preview = value?.end === null && pointedDay ? pickRangeDay(value, pointedDay, rules).selection : null

  function pick(day: Day) {
    const { selection, rejected } = pickRangeDay(value, day, rules)
    if (rejected || selection === null) return setProblem(whyRejected(day, rules, problemWith))
    const outOfBounds = problemWith(rangeOf(selection), rules)
    setProblem(outOfBounds)
    if (outOfBounds === null) onChange(selection)
  }

  return (
    <div>
      <TwoMonths
        rules={rules}
        openAt={value?.start}
        isSelected={(day) => covers(value, day) || keptDays?.has(day) === true}
        isPreviewed={(day) => covers(preview, day)}
        onPoint={setPointedDay}
        onPick={pick}
      />
      {/* Its line is always reserved, so that a message does not move the days under the pointer. */}
      <div className="min-h-5 text-center text-sm font-medium text-danger">
        {problem && <p role="alert">{problem}</p>}
      </div>
    </div>
  )
}
