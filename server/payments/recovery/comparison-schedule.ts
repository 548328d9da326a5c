import { eq, lte, max } from 'drizzle-orm'
import { addMs, DAY_MS, earlierOf, MINUTE_MS } from '@/lib/calendar/durations'
import { members } from '@/server/accounts/tables'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'
import { booksComparison as comparison, payments } from '../tables'

const COMPARE_EVERY_MS = DAY_MS
const RETRY_AFTER_MS = 5 * MINUTE_MS

/** A database that has never been compared is whole up to its newest payment, or without one its newest member. */
async function wholeUpTo(db: Database, now: Date) {
  for (const table of [payments, members]) {
    const { at } = onlyRow(await db.select({ at: max(table.createdAt) }).from(table))
    if (at) return earlierOf(at, now)
  }
  return now
}

/** The next sweep compares the books with the provider's. Any start may be the first after a restore. */
export async function requestComparison({ clock }: Runtime, db: Database) {
  const now = clock.realNow()
  const asked = await db.update(comparison).set({ dueAt: now }).returning()
  if (asked.length > 0) return
  await db
    .insert(comparison)
    .values({ comparedUpTo: await wholeUpTo(db, now), dueAt: now })
    .onConflictDoNothing()
}

/** Runs `compare` if it is due. One that fails, or dies with its worker, is tried again from the same time. */
export async function whenComparisonIsDue({ db, clock }: Runtime, compare: (since: Date) => Promise<void>) {
  const startedAt = clock.realNow()
  const retryAt = addMs(startedAt, RETRY_AFTER_MS)
  const [due] = await db
    .update(comparison)
    .set({ dueAt: retryAt })
    .where(lte(comparison.dueAt, startedAt))
    .returning()
  if (!due) return

  await compare(due.comparedUpTo)
  await db
    .update(comparison)
    .set({ comparedUpTo: startedAt, dueAt: addMs(startedAt, COMPARE_EVERY_MS) })
    // The database may have been taken back while this ran.
    .where(eq(comparison.comparedUpTo, due.comparedUpTo))
}
