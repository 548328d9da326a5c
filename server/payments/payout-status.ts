import { and, eq } from 'drizzle-orm'
import type Stripe from 'stripe'
import { routes } from '@/lib/routes/routes'
import type { Member } from '@/server/accounts'
import { notifyMember } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { refreshBankProblem } from './bank-problem'
import { presentPayout, requireOwnProfile, type PayoutProfile } from './payout-profile'
import { moneyIsDue } from './request-move'
import { moneyMoves as moves, payoutProfiles as profiles } from './tables'

const STOPPED_BECAUSE: Partial<Record<PayoutProfile['status'], string>> = {
  incomplete: 'Stripe needs more details from you before it can pay you.',
  blocked: 'Stripe cannot pay your account.',
}

function statusOf({ closed, configuration }: Stripe.V2.Core.Account): PayoutProfile['status'] {
  const transfers = configuration?.recipient?.capabilities?.stripe_balance?.stripe_transfers
  const { status = 'restricted', status_details: details = [] } = transfers ?? {}
  if (closed || status === 'rejected' || status === 'unsupported') return 'blocked'
  if (status !== 'restricted') return status

  const isBeingChecked =
    details.length > 0 && details.every(({ code }) => code === 'requirements_pending_verification')
  return isBeingChecked ? 'pending' : 'incomplete'
}

const selectProfile = (db: Database, accountId: string) =>
  db.select().from(profiles).where(eq(profiles.accountId, accountId))

async function sendWhatIsOwed({ jobs }: Runtime, tx: Database, ownerId: number) {
  const owed = await tx
    .selectDistinct({ orderId: moves.orderId })
    .from(moves)
    .where(and(eq(moves.payeeId, ownerId), eq(moves.status, 'waiting')))
  for (const order of owed) await jobs.enqueue(tx, moneyIsDue, order)
}

const recordStatus = (runtime: Runtime, accountId: string, status: PayoutProfile['status']) =>
  runtime.db.transaction(async (tx) => {
    const [was] = await selectProfile(tx, accountId).for('no key update')
    if (!was || was.status === status) return
    await tx.update(profiles).set({ status }).where(eq(profiles.id, was.id))
    if (status === 'active') return sendWhatIsOwed(runtime, tx, was.memberId)

    // An owner who had nothing left to do has no reason to look.
    const news = !STOPPED_BECAUSE[was.status] && STOPPED_BECAUSE[status]
    if (!news) return
    await notifyMember(runtime, tx, was.memberId, {
      subject: 'Your payouts have stopped',
      paragraphs: [news, 'We keep what you earn meanwhile, and send it as soon as your payouts are active.'],
      sms: news,
      action: { label: 'Check your payouts', path: routes.payouts },
    })
  })

async function refreshStatus(runtime: Runtime, accountId: string) {
  const account = await runtime.stripe.v2.core.accounts.retrieve(accountId, {
    include: ['configuration.recipient'],
  })
  await recordStatus(runtime, accountId, statusOf(account))
  return account
}

/** Asks the provider whether an account can be paid. Once it can, all that its owner is owed is sent. */
export const refreshPayoutAccount = async (runtime: Runtime, accountId: string) =>
  statusOf(await refreshStatus(runtime, accountId))

/** Also asks whether the account's money reaches the bank. An account that is not an owner's is left alone. */
export async function checkPayoutAccount(runtime: Runtime, accountId: string) {
  const [profile] = await selectProfile(runtime.db, accountId)
  if (profile) await refreshBankProblem(runtime, profile, await refreshStatus(runtime, accountId))
}

/** Coming back from Stripe's onboarding does not mean that it was finished. */
export async function checkPayout(runtime: Runtime, member: Member, id: number) {
  const { accountId } = await requireOwnProfile(runtime.db, member, id)
  if (accountId) await checkPayoutAccount(runtime, accountId)
  return presentPayout(await requireOwnProfile(runtime.db, member, id))
}
