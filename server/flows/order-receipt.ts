import { and, eq, inArray, ne } from 'drizzle-orm'
import type { OrderRecord, ReceiptRecord } from '@/lib/orders/documents/order-record'
import { outcomeOf } from '@/lib/orders/documents/outcome'
import type { CardMovement } from '@/lib/orders/documents/payment-rows'
import { dateChanges, orders } from '@/server/orders/tables'
import { findSupplier } from '@/server/payments'
import { moneyMoves } from '@/server/payments/tables'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/only-row'
import type { Runtime } from '@/server/platform/runtime'

async function readCardMovements(db: Database, orderId: string) {
  const moves = await db
    .select()
    .from(moneyMoves)
    .where(
      and(
        eq(moneyMoves.orderId, orderId),
        inArray(moneyMoves.kind, ['capture', 'refund']),
        ne(moneyMoves.status, 'refused'),
      ),
    )
    .orderBy(moneyMoves.sequence)

  return moves.flatMap(({ kind, status, amountCents: cents, reason, settledAt }): CardMovement[] => {
    const paidAt = status === 'done' || status === 'paid_outside' ? settledAt : null
    if (kind === 'capture' && !paidAt) return []
    return [
      {
        kind: kind === 'capture' ? 'charge' : 'refund',
        cents,
        reason,
        settledAt: paidAt?.toISOString() ?? null,
      },
    ]
  })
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

  return {
    supplier,
    price: stored.price,
    outcome: outcomeOf(stored, order.money.deposit_held),
    movements: await readCardMovements(db, stored.id),
    dateChanges: changes,
  }
}
