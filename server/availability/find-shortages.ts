import type { Day } from '@/lib/calendar/day'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { fullDays, peakDemand } from './free-units'
import { readStock, type Wanted } from './read-stock'

export interface Shortage {
  listingId: number
  /** How many units could be had for the whole range. */
  free: number
  isBlocked: boolean
}

/** For each wish, the lines that cannot be had. The wishes do not compete with one another. */
export async function findShortagesOfEach(
  { clock }: Runtime,
  db: Database,
  wishes: readonly Wanted[],
): Promise<Shortage[][]> {
  const stock = await readStock(db, wishes, clock.now())
  return stock.map((lines) =>
    lines.flatMap(({ listingId, quantity, range, owned, held, blocked }) => {
      const isBlocked = blocked.length > 0
      const free = isBlocked ? 0 : Math.max(0, owned - peakDemand(held, range))
      return free < quantity ? [{ listingId, free, isBlocked }] : []
    }),
  )
}

/** The lines that cannot be had. The answer stays true only while the caller holds the listings' locks. */
export const findShortages = async (runtime: Runtime, tx: Database, wanted: Wanted) =>
  (await findShortagesOfEach(runtime, tx, [wanted])).flat()

/** For each wish, the days of its range on which any one of its lines cannot be had. */
export async function findUnavailableDays(
  { db, clock }: Runtime,
  wishes: readonly Wanted[],
): Promise<Set<Day>[]> {
  const stock = await readStock(db, wishes, clock.now())
  return stock.map(
    (lines) =>
      new Set(
        lines.flatMap(({ quantity, range, owned, held, blocked }) => [
          ...blocked,
          ...fullDays(held, owned, quantity, range),
        ]),
      ),
  )
}
