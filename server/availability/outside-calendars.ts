import { and, eq, inArray, sql } from 'drizzle-orm'
import type { SourceChoices } from '@/lib/api/contracts/calendar-sync'
import type { Day } from '@/lib/calendar/day'
import { listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import { insertRow } from '@/server/platform/database/rows'
import { invalid, notFound } from '@/server/platform/http/refusal'
import { outsideCalendarListings as picks, outsideCalendars as calendars, outsideDays } from './tables'

type OutsideCalendar = typeof calendars.$inferSelect

const isOwn = (ownerId: number, id: number) => and(eq(calendars.id, id), eq(calendars.ownerId, ownerId))

/** Every change to a calendar starts here, so that a refresh and an edit take turns. */
export async function lockOutsideCalendar(tx: Database, ownerId: number, id: number) {
  const [calendar] = await tx.select().from(calendars).where(isOwn(ownerId, id)).for('no key update')
  if (!calendar) throw notFound('This calendar')
  return calendar
}

export async function describeOutsideCalendar(
  tx: Database,
  { id, ownerId }: OutsideCalendar,
  { name, all_listings: blocksAll, listing_ids }: SourceChoices,
) {
  await tx.update(calendars).set({ name, blocksAll }).where(eq(calendars.id, id))
  await tx.delete(picks).where(eq(picks.calendarId, id))
  if (blocksAll) return

  const ids = new Set(listing_ids)
  if (ids.size === 0) throw invalid('listing_ids', 'Choose at least one listing')
  const isPicked = and(
    eq(listings.ownerId, ownerId),
    sql`${listings.id} = any(${sql.param([...ids])}::int[])`,
  )
  const own = tx
    .select({ calendarId: sql<number>`${id}::int`.as('calendar_id'), listingId: listings.id })
    .from(listings)
    .where(isPicked)
    .for('key share')
  if ((await tx.insert(picks).select(own).returning()).length < ids.size) throw notFound('This listing')
}

export async function replaceOutsideDays(tx: Database, calendarId: number, days: readonly Day[], now: Date) {
  await tx.update(calendars).set({ readAt: now }).where(eq(calendars.id, calendarId))
  const isOurs = eq(outsideDays.calendarId, calendarId)
  const before = new Set((await tx.select().from(outsideDays).where(isOurs)).map(({ day }) => day))
  const after = new Set(days)

  // Most refreshes change nothing, and so write nothing.
  const gone = [...before].filter((day) => !after.has(day))
  const added = [...after].filter((day) => !before.has(day))
  if (gone.length > 0) await tx.delete(outsideDays).where(and(isOurs, inArray(outsideDays.day, gone)))
  if (added.length > 0) await tx.insert(outsideDays).values(added.map((day) => ({ calendarId, day })))
}

export async function addOutsideCalendar(tx: Database, ownerId: number, choices: SourceChoices, now: Date) {
  const values = { ownerId, name: choices.name, blocksAll: choices.all_listings, readAt: now }
  const calendar = await insertRow(tx, calendars, values)
  await describeOutsideCalendar(tx, calendar, choices)
  return calendar
}

export async function removeOutsideCalendar(db: Database, ownerId: number, id: number) {
  const removed = await db.delete(calendars).where(isOwn(ownerId, id)).returning()
  if (removed.length === 0) throw notFound('This calendar')
}

export async function eraseOutsideCalendars(tx: Database, ownerId: number) {
  await tx.delete(calendars).where(eq(calendars.ownerId, ownerId))
}
