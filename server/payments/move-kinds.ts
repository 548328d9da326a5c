import type { MoveKind, Outcome } from './move-kind'
import { advancePayment, type Payment } from './payment'
import { recordIntent, refreshPayment } from './refresh-payment'
import { refund } from './refund'
import type { MoneyMove } from './request-move'
import { transfer } from './transfer'

function outcomeOf({ status }: Payment, wanted: 'captured' | 'released'): Outcome {
  if (status === wanted) return 'done'
  return status === 'captured' || status === 'released' ? 'refused' : undefined
}

const capture: MoveKind = {
  async send(runtime, { move, payment, intentId, idempotencyKey }) {
    const metadata = { capture_id: move.id }
    const intent = await runtime.stripe.paymentIntents.capture(intentId, { metadata }, { idempotencyKey })
    return outcomeOf(await recordIntent(runtime, payment, intent), 'captured')
  },
  lookUp: async (runtime, { payment }) => outcomeOf(await refreshPayment(runtime, payment), 'captured'),
  onRefused: (runtime, tx, { paymentId }) => advancePayment(runtime, tx, paymentId, { status: 'refused' }),
}

const release: MoveKind = {
  async send(runtime, { payment, intentId, idempotencyKey }) {
    // Cancelling takes no metadata; the intent already carries its payment's id.
    const intent = await runtime.stripe.paymentIntents.cancel(intentId, {}, { idempotencyKey })
    return outcomeOf(await recordIntent(runtime, payment, intent), 'released')
  },
  lookUp: async (runtime, { payment }) => outcomeOf(await refreshPayment(runtime, payment), 'released'),
}

export const MOVE_KINDS: Record<MoneyMove['kind'], MoveKind> = { capture, release, refund, transfer }
