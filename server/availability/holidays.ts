import { and, eq, gte } from 'drizzle-orm'
import { blockedSpanProblem } from '@/lib/availability/blocking'
import { eachDay, type Day, type DayRange } from '@/lib/calendar/day'
import { ownerToday } from '@/server/listings'
import type { Database } from '@/server/platform/database/database'
import { invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { isAwayDuring } from './conditions'
import { holidayDays } from './tables'

/** Holidays that touch or overlap become one. Holds and orders stay as they are. */
export async function startHoliday({ db, clock }: Runtime, ownerId: number, range: DayRange) {
  const today = await ownerToday(db, ownerId, clock.now())
  const problem = blockedSpanProblem(range, today)
  if (problem) throw invalid('end_date', problem)

  const days = eachDay({ start: range.start < today ? today : range.start, end: range.end })
  await db
    .insert(holidayDays)
    .values(days.map((day) => ({ ownerId, day })))
    .onConflictDoNothing()
}

export async function endHoliday({ db }: Runtime, ownerId: number, range: DayRange) {
  if (range.end < range.start) throw invalid('end_date', 'The last day cannot be before the first')
  await db.delete(holidayDays).where(and(eq(holidayDays.ownerId, ownerId), isAwayDuring(range)))
}

export async function holidayDaysFrom(db: Database, ownerId: number, from: Day): Promise<Day[]> {
  const rows = await db
    .select({ day: holidayDays.day })
    .from(holidayDays)
    .where(and(eq(holidayDays.ownerId, ownerId), gte(holidayDays.day, from)))
    .orderBy(holidayDays.day)
  return rows.map(({ day }) => day)
}

export async function eraseHolidays(tx: Database, ownerId: number) {
  await tx.delete(holidayDays).where(eq(holidayDays.ownerId, ownerId))
}
