'use client'

import type { Day } from '@/lib/calendar/day'
import { canChoose, type CalendarRules } from '@/lib/calendar/day-status'
import { toggleDay } from '@/lib/calendar/selection'
import { TwoMonths } from './two-months'

interface DaysCalendarProps {
  rules: CalendarRules
  value: readonly Day[]
  onChange: (days: Day[]) => void
}

export function DaysCalendar({ rules, value, onChange }: DaysCalendarProps) {
  const selected = new Set(value)
  return (
    <TwoMonths
      rules={rules}
      isSelected={(day) => selected.has(day)}
      onPick={(day) => {
        if (selected.has(day) || canChoose(day, rules)) onChange(toggleDay(value, day))
      }}
    />
  )
}
