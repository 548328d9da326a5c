import { and, eq, isNotNull } from 'drizzle-orm'
import { addMs, MINUTE_MS, SECOND_MS } from '@/lib/calendar/durations'
import type { Runtime } from '@/server/platform/runtime'
import type { MoneyMove } from './request-move'
import { moneyMoves } from './tables'

/** Shorter than the queue's patience with a silent worker, so whoever repeats its job finds the move free. */
const LEASE_MS = 15 * SECOND_MS
const RENEW_EVERY_MS = 4 * SECOND_MS

/** Longer than an attempt whose every call times out. */
const LONGEST_ATTEMPT_MINUTES = 5

export const leaseEnd = ({ clock }: Runtime) => addMs(clock.realNow(), LEASE_MS)

/** False once another worker has taken the move over. */
export const isThisAttempt = ({ id, attempts, spentKeys }: MoneyMove) =>
  and(eq(moneyMoves.id, id), eq(moneyMoves.attempts, attempts), eq(moneyMoves.spentKeys, spentKeys))

/** Keeps other workers off a leased move for as long as this one is alive, and not stuck. */
export async function whileRenewingLease<Result>(
  runtime: Runtime,
  move: MoneyMove,
  work: (runtime: Runtime, move: MoneyMove) => Promise<Result>,
) {
  const { db, clock } = runtime
  const stuckAt = addMs(clock.realNow(), LONGEST_ATTEMPT_MINUTES * MINUTE_MS)
  const renew = () =>
    db
      .update(moneyMoves)
      .set({ leasedUntil: leaseEnd(runtime) })
      .where(and(isThisAttempt(move), isNotNull(moneyMoves.leasedUntil)))
      // A lease that lapses costs only a repeat under the same idempotency key.
      .catch(() => undefined)

  const renewals = setInterval(() => {
    if (clock.realNow() < stuckAt) void renew()
  }, RENEW_EVERY_MS).unref()
  return work(runtime, move).finally(() => clearInterval(renewals))
}
