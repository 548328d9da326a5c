import { eq } from 'drizzle-orm'
import type Stripe from 'stripe'
import type { Database } from '@/server/platform/database/database'
import { refusal } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { startupProblem } from '@/server/platform/startup-problem'
import { changePlatformAccount, findPlatformAccount, lockPlatformAccount } from './platform-account'
import { payments } from './tables'
import { AUTOMATIC_PAYOUTS, tellOfAutomaticPayouts } from './tell-operators'

/** Stripe's API changes only a connected account's schedule, so the platform's own can only be watched. */
export async function hasAutomaticPayouts(stripe: Stripe) {
  const { settings } = await stripe.accounts.retrieveCurrent()
  const interval = settings?.payouts?.schedule.interval
  if (!interval) throw new Error('Stripe did not give the account’s payout schedule.')
  return interval !== 'manual'
}

async function recordSchedule(runtime: Runtime, isAutomatic: boolean) {
  await runtime.db.transaction(async (tx) => {
    const { automaticPayoutsSince: since } = await lockPlatformAccount(tx)
    if (isAutomatic === (since !== null)) return
    await changePlatformAccount(tx, { automaticPayoutsSince: isAutomatic ? runtime.clock.now() : null })
    if (isAutomatic) await tellOfAutomaticPayouts(runtime, tx)
  })
}

export const checkPayoutSchedule = async (runtime: Runtime) =>
  recordSchedule(runtime, await hasAutomaticPayouts(runtime.stripe))

/** A site that has taken money starts all the same, with checkout closed, because its orders need it. */
export async function assertPayoutsAreManual(runtime: Runtime) {
  const { db, stripe, log } = runtime
  const isAutomatic = await hasAutomaticPayouts(stripe).catch((error: unknown) =>
    // An outage at Stripe must not keep the whole site down, and the sweeps ask again.
    log.warn({ err: error }, 'Stripe could not be asked for the payout schedule'),
  )
  if (isAutomatic === undefined) return
  if (isAutomatic && (await db.$count(payments, eq(payments.status, 'captured'))) === 0)
    throw startupProblem(AUTOMATIC_PAYOUTS)
  await recordSchedule(runtime, isAutomatic)
}

/** What the operator must put right, while checkout is closed for it. */
export async function findScheduleProblem(db: Database) {
  const since = (await findPlatformAccount(db))?.automaticPayoutsSince
  return since ? { since, summary: AUTOMATIC_PAYOUTS } : undefined
}

/** No money is taken that could not be kept for the people whom it belongs to. */
export async function requireManualPayouts(db: Database) {
  if (await findScheduleProblem(db))
    throw refusal(503, 'We cannot take payments just now. Nothing was charged, so please try again later')
}
