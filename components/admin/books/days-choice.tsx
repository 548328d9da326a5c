import { useState } from 'react'
import { SelectField } from '@/components/ui/fields/select-field'
import { TextField } from '@/components/ui/fields/text-field'
import { monthRuns, monthStart } from '@/lib/books/financial-year'
import { monthLabels } from '@/lib/books/periods'
import { addDays, type Day, type DayRange } from '@/lib/calendar/day'

const OTHER_DAYS = 'Other days'
const MONTHS_OFFERED = 12
const FIELD_STYLE = 'min-w-0 flex-1 basis-44 sm:max-w-52'

const lastDays = (today: Day, count: number) => ({
  label: `Last ${count} days`,
  days: { start: addDays(today, 1 - count), end: today },
})

export const usualPeriod = (today: Day) => lastDays(today, 30)

const periodsUpTo = (today: Day) => [
  lastDays(today, 7),
  usualPeriod(today),
  ...monthRuns(monthStart(today, 1 - MONTHS_OFFERED), MONTHS_OFFERED)
    .toReversed()
    .map((days) => ({ label: monthLabels(days).label, days })),
]

interface DaysChoiceProps {
  today: Day
  value: DayRange
  onChange: (days: DayRange) => void
}

/** Starts at the usual period. The site's calendar offers no past days, so other days are typed. */
export function DaysChoice({ today, value, onChange }: DaysChoiceProps) {
  const [chosen, setChosen] = useState(usualPeriod(today).label)
  const periods = periodsUpTo(today)

  function choose(name: string) {
    setChosen(name)
    const period = periods.find(({ label }) => label === name)
    if (period) onChange(period.days)
  }

  const dayField = (end: keyof DayRange, label: string) => (
    <TextField
      type="date"
      required
      label={label}
      className={FIELD_STYLE}
      value={value[end]}
      error={value[end] === ''}
      onChange={({ target }) => onChange({ ...value, [end]: target.value })}
    />
  )

  return (
    <>
      <SelectField
        label="Days to check"
        className={FIELD_STYLE}
        value={chosen}
        onChange={({ target }) => choose(target.value)}
      >
        {periods.map(({ label }) => (
          <option key={label}>{label}</option>
        ))}
        <option>{OTHER_DAYS}</option>
      </SelectField>
      {chosen === OTHER_DAYS && (
        <>
          {dayField('start', 'From')}
          {dayField('end', 'To')}
        </>
      )}
    </>
  )
}
