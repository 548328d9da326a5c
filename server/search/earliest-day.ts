import { todayIn } from '@/lib/calendar/day'

/** Today in the last state to end its day, so no day that can still be rented somewhere is ruled out. */
export const earliestSearchDay = (now: Date) => todayIn('Australia/Perth', now)
