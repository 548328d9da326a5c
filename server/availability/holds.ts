import { eq } from 'drizzle-orm'
import type { DayRange } from '@/lib/calendar/day'
import type { Database } from '@/server/platform/database/database'
import { holds } from './tables'

/** A listing appears in at most one of an order's lines. */
export interface Line {
  listingId: number
  quantity: number
}

interface Holding {
  orderId: string
  lines: readonly Line[]
  range: DayRange
  /** Without it, the units are held until they are released. */
  expiresAt?: Date | null
}

export async function releaseHolds(tx: Database, orderId: string) {
  await tx.delete(holds).where(eq(holds.orderId, orderId))
}

/** Replaces the order's holds. The caller has locked the listings and found no shortage, in this transaction. */
export async function placeHolds(tx: Database, { orderId, lines, range, expiresAt }: Holding) {
  await releaseHolds(tx, orderId)
  if (lines.length === 0) return
  const shared = { orderId, startDay: range.start, endDay: range.end, expiresAt }
  await tx.insert(holds).values(lines.map(({ listingId, quantity }) => ({ ...shared, listingId, quantity })))
}
