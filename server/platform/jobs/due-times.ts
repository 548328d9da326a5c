import { min, type SQL } from 'drizzle-orm'
import type { AnyPgColumn } from 'drizzle-orm/pg-core'
import type { Database } from '../database/database'
import { onlyRow } from '../database/rows'
import type { Log } from '../log'

/** The earliest time in a column of due times, or null when it has none. */
export async function earliestDue(
  db: Database,
  dueAt: AnyPgColumn<{ data: Date }>,
  among?: SQL,
): Promise<Date | null> {
  return onlyRow(
    await db
      .select({ at: min(dueAt) })
      .from(dueAt.table)
      .where(among),
  ).at
}

/** One row's fault must not hold up those behind it. It is logged with the row, and the next sweep tries again. */
export async function sweepEach<Ids extends object>(
  log: Log,
  failure: string,
  due: readonly Ids[],
  act: (ids: Ids) => Promise<unknown>,
) {
  for (const ids of due) {
    const fields: object = ids
    await act(ids).catch((error: unknown) => log.error({ err: error, ...fields }, failure))
  }
}
