import { and, eq, ne } from 'drizzle-orm'
import type Stripe from 'stripe'
import type { Member } from '@/server/accounts'
import type { Runtime } from '@/server/platform/runtime'
import { presentPayout, requireOwnProfile, type PayoutProfile } from './payout-profile'
import { moneyIsDue } from './request-move'
import { moneyMoves as moves, payoutProfiles as profiles } from './tables'

function statusOf({ closed, configuration }: Stripe.V2.Core.Account): PayoutProfile['status'] {
  const transfers = configuration?.recipient?.capabilities?.stripe_balance?.stripe_transfers
  const { status = 'restricted', status_details: details = [] } = transfers ?? {}
  if (closed || status === 'rejected' || status === 'unsupported') return 'blocked'
  if (status !== 'restricted') return status

  const isBeingChecked =
    details.length > 0 && details.every(({ code }) => code === 'requirements_pending_verification')
  return isBeingChecked ? 'pending' : 'incomplete'
}

/** Asks the provider whether an account can be paid. Once it can, all that its owner is owed is sent. */
export async function refreshPayoutAccount({ db, stripe, jobs }: Runtime, accountId: string) {
  const account = await stripe.v2.core.accounts.retrieve(accountId, { include: ['configuration.recipient'] })
  const status = statusOf(account)

  await db.transaction(async (tx) => {
    const [changed] = await tx
      .update(profiles)
      .set({ status })
      .where(and(eq(profiles.accountId, accountId), ne(profiles.status, status)))
      .returning()
    if (changed?.status !== 'active') return

    const owed = await tx
      .selectDistinct({ orderId: moves.orderId })
      .from(moves)
      .where(and(eq(moves.payeeId, changed.memberId), eq(moves.status, 'waiting')))
    for (const order of owed) await jobs.enqueue(tx, moneyIsDue, order)
  })
  return status
}

/** Coming back from Stripe's onboarding does not mean that it was finished. */
export async function checkPayout(runtime: Runtime, member: Member, id: number) {
  const profile = await requireOwnProfile(runtime.db, member, id)
  const status = profile.accountId ? await refreshPayoutAccount(runtime, profile.accountId) : profile.status
  return presentPayout({ ...profile, status })
}
