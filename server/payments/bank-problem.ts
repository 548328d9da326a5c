import { and, eq, isNull } from 'drizzle-orm'
import type Stripe from 'stripe'
import { BANK_PROBLEM_REMEDY } from '@/lib/payments/payout-rules'
import { formatCents } from '@/lib/pricing/money'
import { routes } from '@/lib/routes/routes'
import { notifyMember } from '@/server/notifications'
import type { Runtime } from '@/server/platform/runtime'
import type { PayoutProfile } from './payout-profile'
import { payoutProfiles as profiles } from './tables'

type BankState = Pick<PayoutProfile, 'bankProblem' | 'failedPayoutId'>

const NO_PROBLEM: BankState = { bankProblem: null, failedPayoutId: null }

const PAUSED: BankState = {
  bankProblem:
    'Stripe cannot pay into your bank account at the moment. It may need more details from you, or still be checking them.',
  failedPayoutId: null,
}

/** A failure stands until a later payout arrives, which carries the same money. */
async function findFailedPayout({ stripe }: Runtime, stripeAccount: string) {
  const { data: newestFirst } = await stripe.payouts.list({}, { stripeAccount })
  const latest = newestFirst.find(({ status }) => status === 'paid' || status === 'failed')
  return latest?.status === 'failed' ? latest : undefined
}

async function readBankState(runtime: Runtime, account: Stripe.V2.Core.Account): Promise<BankState> {
  if (account.closed) return NO_PROBLEM
  // A failure also pauses payouts, and says more.
  const failed = await findFailedPayout(runtime, account.id)
  if (failed) {
    const news = `A payout of ${formatCents(failed.amount, runtime.config.currency)} did not reach your bank account.`
    return { bankProblem: `${news} ${failed.failure_message ?? ''}`.trim(), failedPayoutId: failed.id }
  }
  // An account that takes no transfers either has a status that says so.
  const { payouts, stripe_transfers: transfers } =
    account.configuration?.recipient?.capabilities?.stripe_balance ?? {}
  return transfers?.status === 'active' && payouts && payouts.status !== 'active' ? PAUSED : NO_PROBLEM
}

/** Records what keeps the account's money from its bank, and tells the owner of each problem once. */
export async function refreshBankProblem(
  runtime: Runtime,
  known: PayoutProfile,
  account: Stripe.V2.Core.Account,
) {
  const { db, clock } = runtime
  const state = await readBankState(runtime, account)
  const { bankProblem, failedPayoutId } = state
  if (failedPayoutId === known.failedPayoutId && Boolean(bankProblem) === Boolean(known.bankProblem)) return

  // Of two checks at once, only the first to get here may speak.
  const isAsKnown = and(
    known.bankProblem ? eq(profiles.bankProblem, known.bankProblem) : isNull(profiles.bankProblem),
    known.failedPayoutId
      ? eq(profiles.failedPayoutId, known.failedPayoutId)
      : isNull(profiles.failedPayoutId),
  )
  await db.transaction(async (tx) => {
    const [changed] = await tx
      .update(profiles)
      .set({ ...state, bankChangedAt: clock.now() })
      .where(and(eq(profiles.id, known.id), isAsKnown))
      .returning()
    if (!changed || !bankProblem) return

    await notifyMember(runtime, tx, changed.memberId, {
      subject: failedPayoutId
        ? 'A payout did not reach your bank'
        : 'Stripe cannot pay into your bank account',
      paragraphs: [bankProblem, BANK_PROBLEM_REMEDY],
      sms: bankProblem,
      action: { label: 'Check your payouts', path: routes.payouts },
    })
  })
}
