import { z } from 'zod'
import type { Runtime } from '@/server/platform/runtime'
import type { MoveAtProvider, Outcome } from './move-kind'
import { MOVE_KINDS } from './move-kinds'
import { advancePayment, getPayment } from './payment'
import type { MoneyMove } from './request-move'
import { setOffLostChargebacks } from './set-off-chargeback'

export interface Attempt {
  outcome: Outcome
  error?: string
  /** The provider said no, and would replay that under the same key. */
  spentKey?: boolean
  /** The request was made and failed, which without an outcome means that the provider may yet act on it. */
  hasFailed?: boolean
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
  const isRefusal = REFUSAL_STATUSES.includes(statusCode) && !isPassing
  const refusal = code === 'balance_insufficient' ? ('unfunded' as const) : ('refused' as const)
  return { error: message ?? String(error), refusal: isRefusal ? refusal : undefined }
}

/**
 * Only a refusal spends a key. After a server error Stripe may still do the work, so the move keeps its key: Stripe
 * replays the error for at least a day, and only then runs the request afresh. Every repeat is looked up first.
 */
const idempotencyKeyOf = ({ id, spentKeys }: MoneyMove) => (spentKeys === 0 ? id : `${id}-${spentKeys}`)

async function send(runtime: Runtime, call: MoveAtProvider): Promise<Attempt> {
  const kind = MOVE_KINDS[call.move.kind]
  try {
    return { outcome: await kind.send(runtime, call) }
  } catch (thrown) {
    const { error, refusal } = readFailure(thrown)
    // Even a refusal is looked up, since "already captured" is one.
    const failure = { error, hasFailed: true }
    return kind.lookUp(runtime, call).then(
      (known) => ({ ...failure, outcome: known ?? refusal, spentKey: !known && refusal !== undefined }),
      () => ({ ...failure, outcome: undefined }),
    )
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

  const call = { payment, intentId: payment.intentId, idempotencyKey: idempotencyKeyOf(move) }
  try {
    const earlier = move.attempts > 1 && (await lookUpMove(runtime, move))
    if (earlier) return { outcome: earlier }
    const rest = await setOffLostChargebacks(runtime, move)
    return rest.amountCents === 0 ? { outcome: 'done' } : await send(runtime, { ...call, move: rest })
  } catch (thrown) {
    return { outcome: undefined, error: readFailure(thrown).error }
  }
}
