import { and, eq, isNull } from 'drizzle-orm'
import { routes } from '@/lib/routes'
import type { Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { requireOwnProfile, type PayoutProfile } from './payout-profile'
import { payoutProfiles as profiles } from './tables'

/** An account that takes transfers and no cards. Stripe collects the identity and the bank details. */
export const recipientAccount = (displayName: string, email: string) =>
  ({
    display_name: displayName,
    contact_email: email,
    identity: { country: 'au' },
    dashboard: 'express',
    defaults: { responsibilities: { fees_collector: 'application', losses_collector: 'application' } },
    configuration: {
      recipient: { capabilities: { stripe_balance: { stripe_transfers: { requested: true } } } },
    },
  }) as const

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

async function accountOf(runtime: Runtime, member: Member, profileId: number) {
  const { accountId, status, legalName } = await requireOwnProfile(runtime.db, member, profileId)
  if (accountId) return { accountId, status }

  const account = await runtime.stripe.v2.core.accounts.create({
    ...recipientAccount(legalName, member.email),
    metadata: { member_id: String(member.id) },
  })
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
