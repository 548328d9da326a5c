import { and, eq, isNotNull } from 'drizzle-orm'
import type Stripe from 'stripe'
import { DAY_MS, SECOND_MS } from '@/lib/calendar/durations'
import type { Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { refreshChargeback } from '../chargeback'
import { ourId } from '../move-kind'
import { findPaymentByIntent } from '../payment'
import { recordIntent } from '../refresh-payment'
import { recordRefund } from '../refund'
import { moneyMoves as moves } from '../tables'
import { recordTransfer } from '../transfer'
import { followRefund } from './compare-order'
import { whenComparisonIsDue } from './comparison-schedule'
import { orderIsInDoubt } from './made-late'
import { PAGE } from './read-provider'
import { recordStray } from './stray-payments'

/** How long each kind of record can change after it is made, and a day more. A hold lasts 7 and a refund can fail for 30. */
const LOOK_BACK_DAYS = { intents: 8, refunds: 31, transfers: 1, disputes: 1 }

const madeSince = (since: Date, records: keyof typeof LOOK_BACK_DAYS) => ({
  ...PAGE,
  created: { gte: Math.floor((since.getTime() - LOOK_BACK_DAYS[records] * DAY_MS) / SECOND_MS) },
})

async function compareIntent(runtime: Runtime, intent: Stripe.PaymentIntent) {
  const payment = await findPaymentByIntent(runtime.db, intent.id)
  if (!payment) await recordStray(runtime, intent)
  else if (payment.status !== 'captured' && payment.status !== 'released')
    await recordIntent(runtime, payment, intent)
}

async function compareMove(runtime: Runtime, made: Stripe.Refund | Stripe.Transfer) {
  const { db, jobs } = runtime
  const [moveId, orderId] = [ourId(made, 'move_id'), ourId(made, 'order_id')]
  if (!moveId || !orderId) return made.object === 'refund' ? followRefund(runtime, made) : undefined

  const isSettled = (await db.$count(moves, and(eq(moves.id, moveId), isNotNull(moves.settledAt)))) > 0
  if (!isSettled) await jobs.enqueue(db, orderIsInDoubt, { orderId })
  else if (made.object === 'refund') await recordRefund(runtime, made)
  else await recordTransfer(runtime, made)
}

/** Payments come first, because only an order's captured payments are compared. */
async function compareBooks(runtime: Runtime, since: Date) {
  const { paymentIntents, disputes, refunds, transfers } = runtime.stripe
  for await (const intent of paymentIntents.list(madeSince(since, 'intents')))
    await compareIntent(runtime, intent)
  for await (const { id } of disputes.list(madeSince(since, 'disputes'))) await refreshChargeback(runtime, id)
  for await (const refund of refunds.list(madeSince(since, 'refunds'))) await compareMove(runtime, refund)
  for await (const transfer of transfers.list(madeSince(since, 'transfers')))
    await compareMove(runtime, transfer)
}

/** Finds what the provider did since the last comparison, including what no move of ours would come across. */
export const booksComparing: Deadline = {
  name: 'books-comparison',
  // It goes by the world's clock, which the demo cannot move.
  nextDue: () => Promise.resolve(null),
  sweep: (runtime) =>
    whenComparisonIsDue(runtime, (since) => compareBooks(runtime, since)).catch((error: unknown) =>
      runtime.log.warn(
        { err: error },
        'the books could not be compared with the provider’s, and will be again',
      ),
    ),
}
