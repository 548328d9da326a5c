import { isNull, lte, or } from 'drizzle-orm'
import { z } from 'zod'
import { addMs, MINUTE_MS } from '@/lib/calendar/durations'
import { defineJob, handleJob, type Deadline } from '@/server/platform/jobs/job'
import { refreshUnstagedChargebacks } from './chargeback'
import { checkPayoutSchedule, findScheduleProblem } from './payout-schedule'
import { checkBalance } from './shortfall'
import { platformAccount } from './tables'

const CHECK_EVERY_MS = 5 * MINUTE_MS

const checkIsDue = defineJob('check-platform-account', z.object({}))

export const platformAccountChecking = handleJob(checkIsDue, async (runtime) => {
  const { config, db, log } = runtime
  // The next check comes sooner than most of the queue's retries would.
  const leaveToNext = (error: unknown) => log.warn({ err: error }, 'the Stripe account could not be checked')
  // A demo holds nobody's money, and the sandbox never fails to tell of a changed schedule.
  if (!config.isDemo || (await findScheduleProblem(db))) await checkPayoutSchedule(runtime).catch(leaveToNext)
  await checkBalance(runtime).catch(leaveToNext)
  await refreshUnstagedChargebacks(runtime).catch(leaveToNext)
})

/** Stripe's events bring the same news sooner, but only to an endpoint that asks for them. */
export const platformAccountWatch: Deadline = {
  name: 'platform-account-watch',
  // Nothing changes by time alone, so a demo's clock need not stop every few minutes.
  nextDue: () => Promise.resolve(null),
  sweep: ({ db, clock, jobs }) =>
    db.transaction(async (tx) => {
      const { id, checkedAt } = platformAccount
      const set = { checkedAt: clock.now() }
      const isStale = or(isNull(checkedAt), lte(checkedAt, addMs(set.checkedAt, -CHECK_EVERY_MS)))
      const claimed = await tx
        .insert(platformAccount)
        .values(set)
        .onConflictDoUpdate({ target: id, set, setWhere: isStale })
        .returning({ id })
      if (claimed.length > 0) await jobs.enqueue(tx, checkIsDue, {})
    }),
}
