import { and, eq, gt, inArray, isNotNull, isNull, lte, ne, or, sql, type SQL } from 'drizzle-orm'
import { z } from 'zod'
import { addMs, DAY_MS, HOUR_MS } from '@/lib/calendar/durations'
import { defineJob, handleJob, type Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { checkPayoutAccount } from './payout-status'
import { moneyMoves as moves, payoutProfiles as profiles } from './tables'

const OWED_EVERY_MS = HOUR_MS
const PAID_EVERY_MS = 12 * HOUR_MS

/** Long enough for a monthly bank payout to be sent, and then to fail. */
const WATCHED_FOR_MS = 45 * DAY_MS

/** Spreads a backlog over several sweeps, within Stripe's rate limit. */
const MOST_PER_SWEEP = 100

function isDue({ db, clock }: Runtime) {
  const ago = (ms: number) => addMs(clock.now(), -ms)
  const isUncheckedFor = (ms: number) => or(isNull(profiles.recheckedAt), lte(profiles.recheckedAt, ago(ms)))
  const hasTransfer = (condition: SQL) =>
    inArray(
      profiles.memberId,
      db
        .select({ id: moves.payeeId })
        .from(moves)
        .where(and(eq(moves.kind, 'transfer'), condition)),
    )

  const isOwed = and(ne(profiles.status, 'active'), hasTransfer(eq(moves.status, 'waiting')))
  const mayHaveMoneyAtStripe = or(
    hasTransfer(gt(moves.settledAt, ago(WATCHED_FOR_MS))),
    isNotNull(profiles.bankProblem),
    gt(profiles.bankChangedAt, ago(WATCHED_FOR_MS)),
  )
  return and(
    isNotNull(profiles.accountId),
    or(and(isOwed, isUncheckedFor(OWED_EVERY_MS)), and(mayHaveMoneyAtStripe, isUncheckedFor(PAID_EVERY_MS))),
  )
}

const recheckIsDue = defineJob('recheck-payout-account', z.object({ accountId: z.string() }))

const outage = z.object({ type: z.enum(['StripeAPIError', 'StripeConnectionError', 'StripeRateLimitError']) })

export const ownerRechecking = handleJob(recheckIsDue, (runtime, { accountId }) =>
  checkPayoutAccount(runtime, accountId).catch((error: unknown) => {
    if (!outage.safeParse(error).success) throw error
    // The next round asks again. Retrying each job as well would pile up calls on a provider in trouble.
    runtime.log.warn({ err: error, accountId }, "Stripe could not be asked about an owner's account")
  }),
)

/** Asks Stripe about each owner who is owed or was lately paid, so that neither depends on a webhook. */
export const ownerRecheck: Deadline = {
  name: 'owner-recheck',
  // It only polls, so the demo's clock need not stop for each round.
  nextDue: () => Promise.resolve(null),
  sweep: (runtime) =>
    runtime.db.transaction(async (tx) => {
      const due = tx
        .select({ id: profiles.id })
        .from(profiles)
        .where(isDue(runtime))
        .orderBy(sql`${profiles.recheckedAt} nulls first`)
        .limit(MOST_PER_SWEEP)
        .for('no key update', { skipLocked: true })
      const taken = await tx
        .update(profiles)
        .set({ recheckedAt: runtime.clock.now() })
        .where(inArray(profiles.id, due))
        .returning({ accountId: profiles.accountId })
      for (const { accountId } of taken) {
        if (accountId) await runtime.jobs.enqueue(tx, recheckIsDue, { accountId })
      }
    }),
}
