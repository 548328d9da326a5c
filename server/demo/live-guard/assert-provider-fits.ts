import { isNotNull } from 'drizzle-orm'
import { members } from '@/server/accounts/tables'
import { payments, payoutProfiles } from '@/server/payments/tables'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { startupProblem } from '@/server/platform/startup-problem'
import { sandboxAccounts, sandboxPaymentIntents, sandboxVerificationSessions } from '../sandbox/tables'
import { liveUse } from './tables'

const isAnyFound = async (counts: PromiseLike<number>[]) =>
  (await Promise.all(counts)).some((count) => count > 0)

const hasUsedSandbox = (db: Database) =>
  isAnyFound(
    [sandboxPaymentIntents, sandboxAccounts, sandboxVerificationSessions].map((table) => db.$count(table)),
  )

const hasUsedAnyProvider = (db: Database) =>
  isAnyFound([
    db.$count(payments, isNotNull(payments.intentId)),
    db.$count(payoutProfiles, isNotNull(payoutProfiles.accountId)),
    db.$count(members, isNotNull(members.identityCheckId)),
  ])

/** Stripe and the sandbox know nothing of each other's objects, so after a switch no open order could finish. */
export async function assertProviderFits({ config, db }: Pick<Runtime, 'config' | 'db'>) {
  const isSandboxData = await hasUsedSandbox(db)
  if (config.stripe && isSandboxData) {
    throw startupProblem(
      "The database holds the sandbox's payments or accounts, which Stripe does not know; give the demo a new DATA_DIR or DATABASE_URL, or remove the Stripe keys.",
    )
  }
  if (!config.stripe && !isSandboxData && (await hasUsedAnyProvider(db))) {
    throw startupProblem(
      'The database holds payments or accounts made at Stripe, which the sandbox does not know; set the Stripe keys again, or give the demo a new DATA_DIR or DATABASE_URL.',
    )
  }
}

/** Stripe's test and live modes are as far apart, and a rehearsal's paid orders and verified members are not real. */
export async function assertKeysFit({ config, db }: Pick<Runtime, 'config' | 'db'>) {
  const [use] = await db.select({ wasRehearsal: liveUse.isRehearsal }).from(liveUse)
  const hasSwitched = use?.wasRehearsal === Boolean(config.stripe?.isLive)
  if (!hasSwitched || !(await hasUsedAnyProvider(db))) return
  throw startupProblem(
    use.wasRehearsal
      ? "The database holds payments or accounts made with Stripe's test keys, which are not real; give the live keys a new one in DATABASE_URL."
      : "The database holds payments or accounts made with Stripe's live keys, which test keys cannot reach; set the live keys again, or rehearse on a new one in DATABASE_URL.",
  )
}
