import { and, eq } from 'drizzle-orm'
import { addMs, MINUTE_MS } from '@/lib/calendar/durations'
import type { Runtime } from '@/server/platform/runtime'
import type { Attempt } from './attempt-move'
import { MOVE_KINDS } from './move-kinds'
import { isThisAttempt } from './move-lease'
import { paymentChanged } from './payment'
import { askForBalanceCheck } from './platform-account'
import type { MoneyMove } from './request-move'
import { moneyMoves } from './tables'
import { tellOfFailedRefund, tellOfMoneySent } from './tell-of-money'

/**
 * The waits between attempts, after which the operator is needed. They add up to 26 hours, so that the last attempt
 * comes after the day for which Stripe replays a server error.
 */
const RETRY_AFTER_MINUTES = [1, 5, 10, 15, 30, 60, 120, 240, 480, 600]

function nextState(move: MoneyMove, { outcome }: Attempt, now: Date) {
  if (outcome === 'unfunded') {
    // Waiting for funds uses up no attempts, however long it lasts.
    return { status: 'waiting', dueAt: null, attempts: 1, unfundedSince: move.unfundedSince ?? now } as const
  }
  const isSettled = outcome !== 'refused' || MOVE_KINDS[move.kind].onRefused
  if (outcome && isSettled) return { status: outcome, dueAt: null, settledAt: now }

  const wait = outcome ? undefined : RETRY_AFTER_MINUTES[move.attempts - 1]
  if (wait === undefined) return { status: 'parked', dueAt: null } as const
  return { status: 'waiting', dueAt: addMs(now, wait * MINUTE_MS) } as const
}

function unansweredAfter(move: MoneyMove, { outcome, hasFailed }: Attempt, now: Date) {
  if (outcome) return null
  return hasFailed ? now : move.unansweredAt
}

/** Settles the move, sets its next try or parks it, and gives up the lease. */
export async function recordAttempt(runtime: Runtime, move: MoneyMove, attempt: Attempt) {
  const { db, clock, jobs, log } = runtime
  const state = nextState(move, attempt, clock.now())
  const spentKeys = move.spentKeys + (attempt.spentKey ? 1 : 0)
  const unansweredAt = unansweredAfter(move, attempt, clock.now())

  await db.transaction(async (tx) => {
    // The payment's row is locked before the move's, as everywhere else.
    if (state.status === 'refused') await MOVE_KINDS[move.kind].onRefused?.(runtime, tx, move)
    // A worker that outlived its lease must not overwrite its successor.
    const isOurs = isThisAttempt(move)
    await tx.update(moneyMoves).set({ leasedUntil: null }).where(isOurs)
    const [recorded] = await tx
      .update(moneyMoves)
      .set({ unfundedSince: null, ...state, spentKeys, unansweredAt, lastError: attempt.error ?? null })
      // A webhook may have brought later news of a refund while this answer was on its way.
      .where(and(isOurs, eq(moneyMoves.status, 'waiting')))
      .returning()
    if (recorded?.status === 'done') await tellOfMoneySent(runtime, tx, recorded)
    if (recorded?.status === 'failed') await tellOfFailedRefund(runtime, tx, recorded)
    if ('settledAt' in state) await jobs.enqueue(tx, paymentChanged, { paymentId: move.paymentId })
  })
  const isNewlyShort = attempt.outcome === 'unfunded' && !move.unfundedSince
  if (isNewlyShort || state.status === 'pending') await askForBalanceCheck(db)

  const context = { moveId: move.id, orderId: move.orderId, kind: move.kind, reason: attempt.error }
  if (state.status === 'parked' || state.status === 'failed')
    log.error(context, 'a money move needs the operator')
  if (state.status === 'waiting') log.warn(context, 'a money move will be tried again')
}
