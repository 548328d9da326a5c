import { addDays, weekdayOf, type Day, type DayRange } from '@/lib/calendar/day'
import { monthName, yearOf } from '@/lib/calendar/names'
import { monthRuns, monthStart } from './financial-year'

export const PERIODS = ['30-days', '12-weeks', '12-months', '3-years'] as const

export type Period = (typeof PERIODS)[number]

export const DEFAULT_PERIOD: Period = '12-weeks'

const shortMonth = (day: Day) => monthName(day).slice(0, 3)
const dayAndMonth = (day: Day) => `${Number(day.slice(8))} ${shortMonth(day)}`

/** A step's name in a table, and its shorter one under a bar. */
export const monthLabels = ({ start }: DayRange) => ({
  label: `${monthName(start)} ${yearOf(start)}`,
  tick: shortMonth(start),
})

export const quarterName = ({ start, end }: DayRange) =>
  `${shortMonth(start)}–${shortMonth(end)} ${yearOf(end)}`

const dayRuns = (lastStart: Day, count: number, days: number): DayRange[] =>
  Array.from({ length: count }, (_, index) => {
    const start = addDays(lastStart, (index - count + 1) * days)
    return { start, end: addDays(start, days - 1) }
  })

const mondayOf = (day: Day) => addDays(day, -((weekdayOf(day) + 6) % 7))
const monthsIntoQuarter = (day: Day) => (Number(day.slice(5, 7)) - 1) % 3

interface PeriodRule {
  name: string
  step: string
  /** Oldest first. The last one holds today. */
  steps: (today: Day) => DayRange[]
  labels: (step: DayRange) => { label: string; tick: string }
}

export const PERIOD_RULES: Record<Period, PeriodRule> = {
  '30-days': {
    name: '30 days',
    step: 'Day',
    steps: (today) => dayRuns(today, 30, 1),
    labels: ({ start }) => ({ label: dayAndMonth(start), tick: dayAndMonth(start) }),
  },
  '12-weeks': {
    name: '12 weeks',
    step: 'Week',
    steps: (today) => dayRuns(mondayOf(today), 12, 7),
    labels: ({ start, end }) => ({
      label: `${dayAndMonth(start)} – ${dayAndMonth(end)}`,
      tick: dayAndMonth(start),
    }),
  },
  '12-months': {
    name: '12 months',
    step: 'Month',
    steps: (today) => monthRuns(monthStart(today, -11), 12),
    labels: monthLabels,
  },
  '3-years': {
    name: '3 years',
    step: 'Quarter',
    steps: (today) => monthRuns(monthStart(today, -monthsIntoQuarter(today) - 11 * 3), 12, 3),
    labels: (step) => ({
      label: quarterName(step),
      tick: `${shortMonth(step.start)} ’${step.start.slice(2, 4)}`,
    }),
  },
}
