import { inArray } from 'drizzle-orm'
import type { Reconciliation } from '@/lib/api/contracts/books'
import { payments } from '@/server/payments/tables'
import type { Runtime } from '@/server/platform/runtime'
import type { Span } from '../day-sql'
import { chargebackLedger } from './chargeback-ledger'
import { compareLedger, type Bounds } from './compare-ledger'
import type { Entry } from './ledger'
import { refundLedger, transferLedger } from './move-ledgers'
import { paymentLedger } from './payment-ledger'

const LEDGERS = [paymentLedger, refundLedger, transferLedger, chargebackLedger]

/** Few enough requests for an operator to wait for. Stripe's pages hold 100 at most. */
const BOUNDS: Bounds = { records: 2000, pageSize: 100, lookUps: 50 }

const standingOf = (entry?: Entry) =>
  entry ? { state: entry.state, amount: entry.amount, currency: entry.currency } : null

/** Compares our money rows with the provider's records and names each difference. It changes neither. */
export async function reconcileBooks(
  runtime: Runtime,
  span: Span,
  bounds: Partial<Bounds> = {},
): Promise<Reconciliation> {
  const results = await Promise.all(
    LEDGERS.map((ledger) => compareLedger(runtime, ledger, span, { ...BOUNDS, ...bounds })),
  )
  const found = results.flatMap(({ mismatches, totals }) =>
    mismatches.map((mismatch) => ({ ...mismatch, ledger: totals.ledger })),
  )
  const intentIds = found.flatMap(({ theirs }) => theirs?.intentId ?? [])
  const sources = await runtime.db
    .select({ intentId: payments.intentId, orderId: payments.orderId })
    .from(payments)
    .where(inArray(payments.intentId, intentIds))
  const orderOfIntent = new Map(sources.map(({ intentId, orderId }) => [intentId, orderId]))

  return {
    checked_at: runtime.clock.now().toISOString(),
    is_complete: results.every(({ isComplete }) => isComplete),
    totals: results.map(({ totals }) => totals),
    differences: found.map(({ ledger, problem, ours, theirs }) => ({
      ledger,
      problem,
      order_id: ours?.orderId ?? orderOfIntent.get(theirs?.intentId ?? null) ?? theirs?.orderId ?? null,
      provider_id: theirs?.providerId ?? ours?.providerId ?? null,
      ours: standingOf(ours),
      provider: standingOf(theirs),
    })),
  }
}
