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
  holderId: string
  lines: readonly Line[]
  range: DayRange
  /** Without it, the units are held until they are released. */
  expiresAt?: Date | null
}

export async function releaseHolds(tx: Database, holderId: string) {
  await tx.delete(holds).where(eq(holds.holderId, holderId))
}

/** Replaces what the holder had. The caller has locked the listings and found no shortage, in this transaction. */
export async function placeHolds(tx: Database, { holderId, lines, range, expiresAt }: Holding) {
  await releaseHolds(tx, holderId)
  if (lines.length === 0) return
  const shared = { holderId, startDay: range.start, endDay: range.end, expiresAt }
  await tx.insert(holds).values(lines.map(({ listingId, quantity }) => ({ ...shared, listingId, quantity })))
}

/** Gear that is out past its last day also holds today and tomorrow. */
export async function markHoldsOut(tx: Database, orderId: string, isOut: boolean) {
  await tx.update(holds).set({ isOut }).where(eq(holds.holderId, orderId))
}

/** Any days that this adds must be held for the order already, by a hold that the same transaction releases. */
export async function setHoldsEnd(tx: Database, orderId: string, endDay: Day) {
  await tx.update(holds).set({ endDay }).where(eq(holds.holderId, orderId))
}
