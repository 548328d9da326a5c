import { formatCents } from '@/lib/pricing/money'
import { adminRoutes } from '@/lib/routes/admin-routes'
import { listOperators } from '@/server/accounts'
import { notifyMember } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import type { PayoutProfile } from './payout-profile'

async function tellOperators(runtime: Runtime, tx: Database, subject: string, paragraphs: string[]) {
  const action = { label: 'Open the queue', path: adminRoutes.queue }
  for (const { id } of await listOperators(tx))
    await notifyMember(runtime, tx, id, { subject, paragraphs, action })
}

export function tellOfShortfall(runtime: Runtime, tx: Database, cents: number) {
  const amount = formatCents(cents, runtime.config.currency)
  return tellOperators(runtime, tx, `Top up your Stripe balance by ${amount}`, [
    `Your available balance at Stripe is ${amount} short of the payouts and refunds that are due.`,
    'More may have fallen due since, so take the current sum from the queue. Add it in Stripe’s dashboard, and they are sent by themselves.',
  ])
}

export const tellOfStrandedPayout = (runtime: Runtime, tx: Database, profile: PayoutProfile) =>
  tellOperators(runtime, tx, 'A failed payout is left in a connected account', [
    `A password reset removed the payout details of member ${profile.memberId} (${profile.legalName}), whose e-mail address was not verified. A payout that did not reach their bank is still in the Stripe account ${profile.accountId}.`,
    'Find out whose money it is. Then, in Stripe’s dashboard, have that account’s bank details corrected or reverse its transfers.',
  ])

export const AUTOMATIC_PAYOUTS =
  'Stripe is set to pay your balance into your bank account by itself, which takes the deposits and rent that you hold for others. Set your payout schedule to manual in Stripe’s dashboard.'

export const tellOfAutomaticPayouts = (runtime: Runtime, tx: Database) =>
  tellOperators(runtime, tx, 'Checkout is closed until your Stripe payouts are manual', [
    AUTOMATIC_PAYOUTS,
    'Checkout opens again by itself within minutes. If a payout has already gone, put that money back with a top-up.',
  ])
