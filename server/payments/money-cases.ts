import { eq, inArray, isNull } from 'drizzle-orm'
import type { MoneyCase } from '@/lib/api/contracts/payouts'
import type { Database } from '@/server/platform/database/database'
import type { MoneyMove } from './request-move'
import { chargebacks, moneyMoves, payments } from './tables'

const CASE_OF_STATUS: Partial<Record<MoneyMove['status'], MoneyCase['kind']>> = {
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

function describeMove({ kind, status, lastError }: MoneyMove) {
  if (status === 'pending') return 'Stripe has not paid this refund yet. Check that your balance covers it.'
  if (status === 'failed')
    return `This refund did not reach the card${lastError ? ` (${inWords(lastError)})` : ''}.`
  const what = `This ${MOVE_NAMES[kind]} could not be made`
  return lastError ? `${what}: ${lastError}` : `${what}.`
}

function actionsOn({ kind, status }: MoneyMove): MoneyCase['actions'] {
  // Only the provider can capture or release, and a pending refund may yet arrive.
  const mayPayOutside = (kind === 'refund' || kind === 'transfer') && status !== 'pending'
  return mayPayOutside ? ['retry', 'close'] : ['retry']
}

async function moveCases(db: Database): Promise<MoneyCase[]> {
  const rows = await db
    .select({ move: moneyMoves, currency: payments.currency })
    .from(moneyMoves)
    .innerJoin(payments, eq(payments.id, moneyMoves.paymentId))
    .where(inArray(moneyMoves.status, ['parked', 'pending', 'failed']))
  return rows.map(({ move, currency }) => ({
    id: move.id,
    kind: CASE_OF_STATUS[move.status] ?? 'parked_move',
    order_id: move.orderId,
    amount: move.amountCents,
    currency,
    summary: describeMove(move),
    since: (move.settledAt ?? move.createdAt).toISOString(),
    respond_by: null,
    actions: actionsOn(move),
  }))
}

async function chargebackCases(db: Database): Promise<MoneyCase[]> {
  const rows = await db
    .select({ chargeback: chargebacks, currency: payments.currency })
    .from(chargebacks)
    .innerJoin(payments, eq(payments.id, chargebacks.paymentId))
    .where(isNull(chargebacks.closedAt))
  return rows.map(({ chargeback, currency }) => {
    const isOpen = chargeback.status === 'open'
    return {
      id: chargeback.id,
      kind: 'chargeback',
      order_id: chargeback.orderId,
      amount: chargeback.amountCents,
      currency,
      summary: isOpen
        ? `The renter disputed the charge with their bank (${inWords(chargeback.reason)}). Answer it in Stripe.`
        : 'The bank gave the charge back to the renter. The order’s money is paused until you close this case.',
      since: chargeback.createdAt.toISOString(),
      respond_by: isOpen ? (chargeback.evidenceDueAt?.toISOString() ?? null) : null,
      actions: isOpen ? ['retry'] : ['close'],
    }
  })
}

/** Money that waits for the operator, longest wait first. */
export async function listMoneyCases(db: Database) {
  const cases = [...(await moveCases(db)), ...(await chargebackCases(db))]
  return cases.sort((a, b) => a.since.localeCompare(b.since))
}
