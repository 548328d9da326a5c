import { and, eq, inArray } from 'drizzle-orm'
import { sumOf } from '@/lib/books/sums'
import type { Runtime } from '@/server/platform/runtime'
import { totalOf } from './endpoint'
import { requireSandbox } from './require-sandbox'
import {
  sandboxPaymentIntents as intents,
  sandboxRefunds as refunds,
  sandboxTransfers as transfers,
} from './tables'

/** An order's money as the provider sees it, in cents. The order's id is its transfer group there. */
export async function readSandboxBooks(runtime: Runtime, orderId: string) {
  requireSandbox(runtime)
  const { db } = runtime
  const paid = await db.select().from(intents).where(eq(intents.transferGroup, orderId))
  const ids = paid.map(({ id }) => id)
  const hasArrived = and(inArray(refunds.intentId, ids), eq(refunds.status, 'succeeded'))
  const sent = await db.select().from(transfers).where(inArray(transfers.intentId, ids))

  return {
    held: totalOf(paid.filter(({ status }) => status === 'requires_capture')),
    captured: totalOf(paid.filter(({ status }) => status === 'succeeded')),
    refunded: totalOf(await db.select().from(refunds).where(hasArrived)),
    transferred: sumOf(sent, ({ amount, amountReversed }) => amount - amountReversed),
  }
}
