import { eq, isNull } from 'drizzle-orm'
import type { DateChange, DateChangeQuote } from '@/lib/api/contracts/orders-parts'
import { toWireDay } from '@/lib/calendar/day'
import { addMs, earlierOf } from '@/lib/calendar/durations'
import { DATE_CHANGE_LIFETIME_MS } from '@/lib/orders/date-changes'
import type { Party } from '@/lib/orders/lifecycle'
import { shareOut } from '@/lib/orders/settlement'
import { toPriceInfo } from '@/lib/pricing/price-info'
import type { Database } from '@/server/platform/database/database'
import { findRow, onlyRow } from '@/server/platform/database/rows'
import { notFound } from '@/server/platform/http/refusal'
import { endOfDayIn } from '@/server/platform/zoned-time'
import type { StoredOrder } from '../order'
import { dateChanges } from '../tables'

export type StoredChange = typeof dateChanges.$inferSelect

export const takesDateChanges = ({ status }: StoredOrder) => status === 'Accepted' || status === 'PickedUp'

/** A proposal lapses when its time is up, or sooner when the day that it names is over. */
export const lapsesAt = (
  { timeZone }: StoredOrder,
  { createdAt, endDay }: Pick<StoredChange, 'createdAt' | 'endDay'>,
) => earlierOf(addMs(createdAt, DATE_CHANGE_LIFETIME_MS), endOfDayIn(endDay, timeZone))

export const findOpenChange = (db: Database, orderId: string) =>
  findRow(db, dateChanges, eq(dateChanges.orderId, orderId), isNull(dateChanges.closedAt))

export const findChangePaidBy = (db: Database, paymentId: string) =>
  findRow(db, dateChanges, eq(dateChanges.paymentId, paymentId))

export async function requireChange(db: Database, orderId: string, id: string) {
  const change = await findRow(db, dateChanges, eq(dateChanges.orderId, orderId), eq(dateChanges.id, id))
  if (!change) throw notFound('This proposal')
  return change
}

/** The caller has locked the change's order. */
export const updateChange = async (tx: Database, id: string, changes: Partial<StoredChange>) =>
  onlyRow(await tx.update(dateChanges).set(changes).where(eq(dateChanges.id, id)).returning())

/** Either party may back out until the card is being charged. */
export function changeActions({ status, by }: StoredChange, party: Party): DateChange['actions'] {
  const backOut = by === party ? 'withdraw' : 'reject'
  if (status === 'proposed') return by === party ? [backOut] : ['agree', backOut]
  if (status === 'awaiting_payment') return party === 'renter' ? ['pay', backOut] : [backOut]
  return []
}

type Repricing = Pick<StoredChange, 'endDay' | 'price' | 'differenceCents'>

export const earningsDifference = (order: StoredOrder, { price }: Repricing) =>
  shareOut({ ...order, price }, 'completed').owner - shareOut(order, 'completed').owner

export const presentQuote = (order: StoredOrder, repricing: Repricing, party: Party): DateChangeQuote => ({
  end_date: toWireDay(repricing.endDay),
  price_info: toPriceInfo(repricing.price),
  difference: repricing.differenceCents,
  owner_difference: party === 'owner' ? earningsDifference(order, repricing) : null,
})

export const presentChange = (order: StoredOrder, change: StoredChange, party: Party): DateChange => ({
  ...presentQuote(order, change, party),
  id: change.id,
  by: change.by,
  status: change.status,
  message: change.message,
  expires_at: lapsesAt(order, change).toISOString(),
  actions: changeActions(change, party),
})

const STATES: Record<StoredChange['status'], string> = {
  proposed: 'is waiting for an answer from the party who did not make it',
  awaiting_payment: 'is waiting for the renter to pay the difference',
  charging: 'is being paid for',
  applied: 'has already been applied',
  rejected: 'has been rejected',
  withdrawn: 'has been withdrawn',
  lapsed: 'has lapsed',
}

export const whyNotNow = ({ status }: StoredChange) => `This proposal ${STATES[status]}`
