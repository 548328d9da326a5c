import { eq } from 'drizzle-orm'
import type { Day, DayRange } from '@/lib/calendar/day'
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

/** Gear that is out past its last day also holds today and tomorrow. */
export async function markHoldsOut(tx: Database, orderId: string, isOut: boolean) {
  await tx.update(holds).set({ isOut }).where(eq(holds.orderId, orderId))
}

/** Any days that this adds must be held for the order already, by a hold that the same transaction releases. */
export async function moveHoldsEnd(tx: Database, orderId: string, endDay: Day) {
  await tx.update(holds).set({ endDay }).where(eq(holds.orderId, orderId))
}
