import { addDays, countDays, type Day } from '@/lib/calendar/day'
import { toCents } from '@/lib/pricing/money'
import type { Price } from '@/lib/pricing/price'

/** Both parties are reminded on each late day up to this one, when the operator is asked to act. */
export const OVERDUE_REFERRAL_DAYS = 7

export const lateDays = (dueDay: Day, backDay: Day) => countDays({ start: addDays(dueDay, 1), end: backDay })

export const suggestedLateCents = ({ dayCost }: Price, days: number) => toCents(dayCost * days)
