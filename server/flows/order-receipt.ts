import { and, eq } from 'drizzle-orm'
import { sumOf } from '@/lib/books/sums'
import type { OrderRecord, ReceiptRecord } from '@/lib/orders/documents/order-record'
import { outcomeOf } from '@/lib/orders/documents/outcome'
import type { CardMovement } from '@/lib/orders/documents/payment-rows'
import { dateChanges, orders } from '@/server/orders/tables'
import { findSupplier } from '@/server/payments'
import { moneyMoves } from '@/server/payments/tables'
import { onlyRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'

const cardMovements = (moves: (typeof moneyMoves.$inferSelect)[]) =>
  moves.flatMap(({ kind, status, amountCents: cents, reason, settledAt }): CardMovement[] => {
    const paidAt = status === 'done' || status === 'paid_outside' ? settledAt : null
    const shown = { cents, reason, settledAt: paidAt?.toISOString() ?? null }
    if (kind === 'capture' && paidAt) return [{ kind: 'charge', ...shown }]
    return kind === 'refund' && status !== 'refused' ? [{ kind, ...shown }] : []
  })

/** Cancelling a disputed order awards the renter all the rent, whether or not they claimed any. */
function claimedByRenter(
  { cancellationTier, renterAwardCents }: typeof orders.$inferSelect,
  { claims }: OrderRecord['order'],
) {
  if (cancellationTier !== 'full') return renterAwardCents
  return Math.min(
    renterAwardCents,
    sumOf(claims, ({ by, awarded }) => (by === 'renter' ? (awarded ?? 0) : 0)),
  )
}

export async function readReceipt(
  { db }: Runtime,
  { order, acceptedAt }: OrderRecord,
): Promise<ReceiptRecord> {
  const stored = onlyRow(await db.select().from(orders).where(eq(orders.id, order.order_id)))
  const supplier = acceptedAt ? (stored.supplier ?? (await findSupplier(db, stored.ownerId))) : null
  const changes = await db
    .select({
      from: dateChanges.previousEndDay,
      to: dateChanges.endDay,
      differenceCents: dateChanges.differenceCents,
    })
    .from(dateChanges)
    .where(and(eq(dateChanges.orderId, stored.id), eq(dateChanges.status, 'applied')))
    .orderBy(dateChanges.createdAt)
  const moves = await db
    .select()
    .from(moneyMoves)
    .where(eq(moneyMoves.orderId, stored.id))
    .orderBy(moneyMoves.sequence)
  const payouts = moves
    .filter(({ kind }) => kind === 'transfer')
    .map(({ amountCents, status }) => ({ cents: amountCents, isGivenBack: status === 'refused' }))

  return {
    supplier,
    price: stored.price,
    outcome: outcomeOf(
      { ...stored, renterAwardCents: claimedByRenter(stored, order) },
      order.money.deposit_held,
      payouts,
    ),
    movements: cardMovements(moves),
    dateChanges: changes,
  }
}
