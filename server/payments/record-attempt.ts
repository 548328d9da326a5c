import { and, eq } from 'drizzle-orm'
import { addMs, MINUTE_MS } from '@/lib/durations'
import type { Runtime } from '@/server/platform/runtime'
import type { Attempt } from './attempt-move'
import { MOVE_KINDS } from './move-kinds'
import { isThisAttempt, LONGEST_ATTEMPT_MINUTES } from './move-lease'
import { paymentChanged } from './payment'
import type { MoneyMove } from './request-move'
import { moneyMoves } from './tables'
import { tellOfFailedRefund, tellOfMoneySent } from './tell-of-money'

/**
 * The waits between attempts. They add up to about a day, after which the operator is needed. Any attempt but the
 * first may have taken over from a worker that is still sending, which must be done before a new key is used.
 */
const RETRY_AFTER_MINUTES = [1, LONGEST_ATTEMPT_MINUTES, 10, 15, 30, 60, 120, 240, 480, 480]

function nextState(move: MoneyMove, { outcome }: Attempt, now: Date) {
  const isSettled = outcome !== 'refused' || MOVE_KINDS[move.kind].onRefused
  if (outcome && isSettled) return { status: outcome, dueAt: null, settledAt: now }

  const wait = outcome ? undefined : RETRY_AFTER_MINUTES[move.attempts - 1]
  if (wait === undefined) return { status: 'parked', dueAt: null } as const
  return { status: 'waiting', dueAt: addMs(now, wait * MINUTE_MS) } as const
}

/** Settles the move, sets its next try or parks it, and gives up the lease. */
export async function recordAttempt(runtime: Runtime, move: MoneyMove, attempt: Attempt) {
  const { db, clock, jobs, log } = runtime
  const state = nextState(move, attempt, clock.now())
  const spentKeys = move.spentKeys + (attempt.spentKey ? 1 : 0)

  await db.transaction(async (tx) => {
    // The payment's row is locked before the move's, as everywhere else.
    if (state.status === 'refused') await MOVE_KINDS[move.kind].onRefused?.(runtime, tx, move)
    // A worker that outlived its lease must not overwrite its successor.
    const isOurs = isThisAttempt(move)
    await tx.update(moneyMoves).set({ spentKeys, leasedUntil: null }).where(isOurs)
    const [recorded] = await tx
      .update(moneyMoves)
      .set({ ...state, lastError: attempt.error ?? null })
      // A webhook may have brought later news of a refund while this answer was on its way.
      .where(and(isOurs, eq(moneyMoves.status, 'waiting')))
      .returning()
    if (recorded?.status === 'done') await tellOfMoneySent(runtime, tx, recorded)
    if (recorded?.status === 'failed') await tellOfFailedRefund(runtime, tx, recorded)
    if ('settledAt' in state) await jobs.enqueue(tx, paymentChanged, { paymentId: move.paymentId })
  })

  const context = { moveId: move.id, orderId: move.orderId, kind: move.kind, reason: attempt.error }
  if (state.status === 'parked' || state.status === 'failed')
    log.error(context, 'a money move needs the operator')
  if (state.status === 'waiting') log.warn(context, 'a money move will be tried again')
}
