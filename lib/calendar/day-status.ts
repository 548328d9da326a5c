import { isWeekend, type Day } from './day'

/** The codes an owner may put in a listing's `restrictions`. */
export const RESTRICTION = { noSameDay: 1, noWeekends: 2 } as const

export type Restriction = (typeof RESTRICTION)[keyof typeof RESTRICTION]

export type CalendarRules = { today: Day; blocked: ReadonlySet<Day>; restrictions: readonly Restriction[] }

export type DayStatus = 'over' | 'today' | 'week' | 'weekend' | 'blocked'

/** A day is `weekend` only where the owner refuses weekend handovers; otherwise it is as good as any other. */
export function dayStatus(day: Day, { today, blocked, restrictions }: CalendarRules): DayStatus {
  if (day < today) return 'over'
  if (blocked.has(day)) return 'blocked'
  if (day === today && restrictions.includes(RESTRICTION.noSameDay)) return 'blocked'
  if (isWeekend(day) && restrictions.includes(RESTRICTION.noWeekends)) return 'weekend'
  return day === today ? 'today' : 'week'
}

/** Whether a rental may start or end on the day. */
export function canChoose(day: Day, rules: CalendarRules) {
  const status = dayStatus(day, rules)
  return status === 'today' || status === 'week'
}
