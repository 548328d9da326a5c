import { and, eq, isNull } from 'drizzle-orm'
import { routes } from '@/lib/routes/routes'
import type { Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { openConnectedAccount, unfinishedSetUpSteps } from './connected-account'
import { requireOwnProfile, type PayoutProfile } from './payout-profile'
import { payoutProfiles as profiles } from './tables'

/** Of two accounts made at once the first is kept. The other stays empty, since nobody gets a link to it. */
export const attachPayoutAccount = (
  db: Database,
  profileId: number,
  account: Pick<PayoutProfile, 'accountId' | 'status'>,
) =>
  db
    .update(profiles)
    .set(account)
    .where(and(eq(profiles.id, profileId), isNull(profiles.accountId)))

function explainRefusal({ log }: Runtime, error: unknown): never {
  const steps = unfinishedSetUpSteps(error)
  if (steps.length === 0) throw error
  log.error({ steps }, "an owner cannot set up payouts until Connect's set-up is finished")
  throw conflict(
    'This site has not finished its own set-up with Stripe. What you earn is kept for you. Please contact us',
  )
}

async function accountOf(runtime: Runtime, member: Member, profileId: number) {
  const { accountId, status, legalName, createdAt } = await requireOwnProfile(runtime.db, member, profileId)
  if (accountId) return { accountId, status }

  const account = await openConnectedAccount(
    runtime.stripe,
    { display_name: legalName, contact_email: member.email, metadata: { member_id: String(member.id) } },
    `payout profile ${profileId} of ${createdAt.toISOString()}`,
  ).catch((error: unknown) => explainRefusal(runtime, error))
  await attachPayoutAccount(runtime.db, profileId, { accountId: account.id, status: 'incomplete' })
  return accountOf(runtime, member, profileId)
}

/** Onboarding until that is finished, and afterwards the owner's own dashboard at Stripe. */
export async function linkToStripe(runtime: Runtime, member: Member, profileId: number) {
  const { config, stripe } = runtime
  const { accountId, status } = await accountOf(runtime, member, profileId)
  const refresh = { refresh_url: config.siteUrl + routes.payoutsLinkExpired }

  const { url } = await stripe.v2.core.accountLinks.create({
    account: accountId,
    use_case:
      status === 'active'
        ? { type: 'account_dashboard', account_dashboard: refresh }
        : {
            type: 'account_onboarding',
            account_onboarding: { ...refresh, return_url: config.siteUrl + routes.payouts },
          },
  })
  return { url }
}
