import { and, eq, inArray, isNotNull, isNull, or } from 'drizzle-orm'
import type { MoneyCase } from '@/lib/api/contracts/payouts'
import { formatCents } from '@/lib/pricing/money'
import type { Database } from '@/server/platform/database/database'
import { heldPayoutCases } from './held-payouts'
import type { Payment } from './payment'
import { recoveryCases } from './recovery/recovery-cases'
import type { MoneyMove } from './request-move'
import { readShortfall, waitsForFunds } from './shortfall'
import { chargebacks, moneyMoves, payments } from './tables'

const CASE_OF_STATUS: Partial<Record<MoneyMove['status'], MoneyCase['kind']>> = {
  waiting: 'balance_short',
  pending: 'refund_pending',
  failed: 'refund_failed',
}

const MOVE_NAMES: Record<MoneyMove['kind'], string> = {
  capture: 'card charge',
  release: 'release of a card hold',
  refund: 'refund',
  transfer: 'payout',
}

/** Stripe gives a reason as a code, such as `lost_or_stolen_card`. */
const inWords = (code: string) => code.replaceAll('_', ' ')

/** `topUp` is the sum that would send all that waits for funds, unless the balance seems to cover it. */
function describeMove({ kind, status, lastError, unfundedSince }: MoneyMove, topUp?: string) {
  if (unfundedSince) {
    const next = topUp ? `Top it up by ${topUp} to send all that waits.` : 'It is about to be tried again.'
    return `Your Stripe balance did not cover this ${MOVE_NAMES[kind]}. ${next}`
  }
  if (status === 'pending') return 'Stripe has not paid this refund yet.'
  if (status === 'failed')
    return `This refund did not reach the card${lastError ? ` (${inWords(lastError)})` : ''}.`
  const what = `This ${MOVE_NAMES[kind]} could not be made`
  return lastError ? `${what}: ${lastError}` : `${what}.`
}

function actionsOn({ kind, status }: MoneyMove): MoneyCase['actions'] {
  // Only the provider can capture or release, and any other move may yet arrive.
  const mayPayOutside =
    (kind === 'refund' || kind === 'transfer') && (status === 'parked' || status === 'failed')
  return mayPayOutside ? ['retry', 'close'] : ['retry']
}

async function moveCases(db: Database): Promise<MoneyCase[]> {
  const rows = await db
    .select({ move: moneyMoves, currency: payments.currency })
    .from(moneyMoves)
    .innerJoin(payments, eq(payments.id, moneyMoves.paymentId))
    .where(or(inArray(moneyMoves.status, ['parked', 'pending', 'failed']), waitsForFunds))
  const shortfall = rows.some(({ move }) => move.unfundedSince) ? await readShortfall(db) : 0
  return rows.map(({ move, currency }) => ({
    id: move.id,
    kind: CASE_OF_STATUS[move.status] ?? 'parked_move',
    order_id: move.orderId,
    amount: move.amountCents,
    currency,
    summary: describeMove(move, shortfall > 0 ? formatCents(shortfall, currency) : undefined),
    since: (move.settledAt ?? move.unfundedSince ?? move.createdAt).toISOString(),
    respond_by: null,
    actions: actionsOn(move),
  }))
}

function describeChargeback(chargeback: typeof chargebacks.$inferSelect, payment: Payment) {
  const { status, amountCents, reason, stage } = chargeback
  const [disputed, charged] = [amountCents, payment.amountCents].map((cents) =>
    formatCents(cents, payment.currency),
  )
  const what = amountCents < payment.amountCents ? `${disputed} of the ${charged} charge` : 'the charge'

  if (status === 'inquiry')
    return `The renter’s bank asks about ${what} (${inWords(reason)}). It has taken no money, and the order carries on. Answer in Stripe, or it may become a chargeback.`
  if (status === 'lost')
    return `The bank gave ${what} back to the renter. The order’s money is paused until you close this case. Then that sum counts towards the renter’s refunds, and the owner is paid in full.`
  const next = stage?.endsWith('under_review') ? 'The bank is reviewing your answer.' : 'Answer it in Stripe.'
  return `The renter disputed ${what} with their bank (${inWords(reason)}). ${next}`
}

async function chargebackCases(db: Database): Promise<MoneyCase[]> {
  // An inquiry stays open for 120 days, and needs the operator only until it is answered.
  const isUnanswered = and(eq(chargebacks.status, 'inquiry'), isNotNull(chargebacks.evidenceDueAt))
  const rows = await db
    .select({ chargeback: chargebacks, payment: payments })
    .from(chargebacks)
    .innerJoin(payments, eq(payments.id, chargebacks.paymentId))
    .where(or(isNull(chargebacks.closedAt), isUnanswered))
  return rows.map(({ chargeback, payment }) => {
    const isLost = chargeback.status === 'lost'
    return {
      id: chargeback.id,
      kind: 'chargeback',
      order_id: chargeback.orderId,
      amount: chargeback.amountCents,
      currency: payment.currency,
      summary: describeChargeback(chargeback, payment),
      since: chargeback.createdAt.toISOString(),
      respond_by: isLost ? null : (chargeback.evidenceDueAt?.toISOString() ?? null),
      actions: isLost ? ['close'] : ['retry'],
    }
  })
}

/** Money that waits for the operator, longest wait first. */
export async function listMoneyCases(db: Database) {
  const cases = []
  for (const read of [moveCases, chargebackCases, heldPayoutCases, recoveryCases])
    cases.push(...(await read(db)))
  return cases.sort((a, b) => a.since.localeCompare(b.since))
}
