import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { advancePayment, type Payment } from './payment'
import { recordIntent, refreshPayment } from './refresh-payment'
import type { MoneyMove } from './request-move'

/** Undefined when the provider has neither done it nor ruled it out. */
export type Outcome = 'done' | 'refused' | undefined

export interface MoveAtProvider {
  move: MoneyMove
  payment: Payment
  intentId: string
  idempotencyKey: string
}

interface MoveKind {
  send(runtime: Runtime, call: MoveAtProvider): Promise<Outcome>
  /** Finds out what became of an earlier attempt, changing nothing at the provider. */
  lookUp(runtime: Runtime, call: MoveAtProvider): Promise<Outcome>
  /** How the marketplace carries on after a refusal. Without this, the move is parked for the operator. */
  onRefused?: (runtime: Runtime, tx: Database, move: MoneyMove) => Promise<unknown>
}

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

export const MOVE_KINDS: Record<MoneyMove['kind'], MoveKind> = { capture, release }
