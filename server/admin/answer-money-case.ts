import { and, eq } from 'drizzle-orm'
import type { MoneyCase } from '@/lib/api/contracts/payouts'
import type { Member } from '@/server/accounts'
import { orders } from '@/server/orders/tables'
import { listMoneyCases, resolveMoneyCase } from '@/server/payments'
import { payments } from '@/server/payments/tables'
import type { Database } from '@/server/platform/database/database'
import { conflict, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'

/** The renter is found by their payment, which a case can have without an order. */
async function isParty(db: Database, { id }: Member, orderId: string) {
  const asRenter = await db.$count(payments, and(eq(payments.orderId, orderId), eq(payments.payerId, id)))
  const asOwner = await db.$count(orders, and(eq(orders.id, orderId), eq(orders.ownerId, id)))
  return asRenter + asOwner > 0
}

/** Every act but a retry decides whose the money is, so it is not for a party. Gives the cases that remain. */
export async function answerMoneyCase(
  runtime: Runtime,
  operator: Member,
  id: string,
  action: MoneyCase['actions'][number],
) {
  const open = (await listMoneyCases(runtime.db)).find((candidate) => candidate.id === id)
  if (!open) throw notFound('This case')
  if (action !== 'retry' && (await isParty(runtime.db, operator, open.order_id)))
    throw conflict('You are a party to this order, so only another operator can decide this case')
  return resolveMoneyCase(runtime, operator, open, action)
}
