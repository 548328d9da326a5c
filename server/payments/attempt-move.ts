import { z } from 'zod'
import type { Runtime } from '@/server/platform/runtime'
import type { MoveAtProvider, Outcome } from './move-kind'
import { MOVE_KINDS } from './move-kinds'
import { advancePayment, getPayment } from './payment'
import type { MoneyMove } from './request-move'

export interface Attempt {
  outcome: Outcome
  error?: string
  /** The provider would replay this failure under the same key. */
  spentKey?: boolean
}

/** The provider understood and said no. A bad API key, a rate limit or an outage says nothing of the move. */
const REFUSAL_STATUSES = [400, 402, 404]

const providerError = z.object({
  message: z.string(),
  statusCode: z.number().optional(),
  code: z.string().optional(),
  rawType: z.string().optional(),
})

function readFailure(error: unknown) {
  const { message, statusCode = 0, code, rawType } = providerError.safeParse(error).data ?? {}
  const isPassing = code === 'rate_limit' || rawType === 'idempotency_error'
  return {
    error: message ?? String(error),
    isRefusal: REFUSAL_STATUSES.includes(statusCode) && !isPassing,
    spentKey: statusCode >= 500,
  }
}

/** A new key is only ever used after a look-up has shown that the spent one moved nothing. */
const idempotencyKeyOf = ({ id, spentKeys }: MoneyMove) => (spentKeys === 0 ? id : `${id}-${spentKeys}`)

async function send(runtime: Runtime, call: MoveAtProvider): Promise<Attempt> {
  const kind = MOVE_KINDS[call.move.kind]
  try {
    return { outcome: await kind.send(runtime, call) }
  } catch (thrown) {
    const { isRefusal, ...failure } = readFailure(thrown)
    // Even a refusal is looked up, since "already captured" is one.
    const outcome = await kind.lookUp(runtime, call).then(
      (known) => known ?? (isRefusal ? 'refused' : undefined),
      () => undefined,
    )
    return { ...failure, outcome }
  }
}

export async function lookUpMove(runtime: Runtime, move: MoneyMove): Promise<Outcome> {
  const payment = await getPayment(runtime.db, move.paymentId)
  if (!payment.intentId) return undefined
  return MOVE_KINDS[move.kind].lookUp(runtime, { move, payment, intentId: payment.intentId })
}

/** One try at the provider. A failure there is a result, not an exception. */
export async function attemptMove(runtime: Runtime, move: MoneyMove): Promise<Attempt> {
  if (move.amountCents === 0) return { outcome: 'done' }

  const payment = await getPayment(runtime.db, move.paymentId)
  if (!payment.intentId) {
    // No card form ever had this payment, so the provider holds nothing to release.
    await runtime.db.transaction((tx) => advancePayment(runtime, tx, payment.id, { status: 'released' }))
    return { outcome: move.kind === 'release' ? 'done' : 'refused' }
  }

  const call = { move, payment, intentId: payment.intentId, idempotencyKey: idempotencyKeyOf(move) }
  try {
    const earlier = move.attempts > 1 && (await lookUpMove(runtime, move))
    return earlier ? { outcome: earlier } : await send(runtime, call)
  } catch (thrown) {
    return { outcome: undefined, error: readFailure(thrown).error }
  }
}
