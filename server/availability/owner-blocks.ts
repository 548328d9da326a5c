import { and, eq, gte, inArray } from 'drizzle-orm'
import type { Day } from '@/lib/calendar/day'
import type { Database } from '@/server/platform/database/database'
import { blockedDays } from './tables'

const isOwnerBlockOf = (listingId: number) =>
  and(eq(blockedDays.listingId, listingId), eq(blockedDays.source, 'owner'))

/** The days from today on that the owner blocked on the listing itself, in date order. */
export async function ownerBlockedDays(db: Database, listingId: number, today: Day): Promise<Day[]> {
  const rows = await db
    .select({ day: blockedDays.day })
    .from(blockedDays)
    .where(and(isOwnerBlockOf(listingId), gte(blockedDays.day, today)))
    .orderBy(blockedDays.day)
  return rows.map(({ day }) => day)
}

export async function blockDays(tx: Database, listingId: number, days: readonly Day[]) {
  if (days.length === 0) return
  await tx
    .insert(blockedDays)
    .values(days.map((day) => ({ listingId, day, source: 'owner' as const })))
    .onConflictDoNothing()
}

/** Days that have passed are neither added nor removed. */
export async function replaceBlockedDays(tx: Database, listingId: number, today: Day, days: readonly Day[]) {
  await tx.delete(blockedDays).where(and(isOwnerBlockOf(listingId), gte(blockedDays.day, today)))
  const upcoming = days.filter((day) => day >= today)
  await blockDays(tx, listingId, upcoming)
}

export async function unblockDays(tx: Database, listingId: number, days: readonly Day[]) {
  await tx.delete(blockedDays).where(and(isOwnerBlockOf(listingId), inArray(blockedDays.day, days)))
}
