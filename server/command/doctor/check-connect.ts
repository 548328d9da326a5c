import { randomUUID } from 'node:crypto'
import type Stripe from 'stripe'
import { routes } from '@/lib/routes/routes'
import { openConnectedAccount, unfinishedSetUpSteps } from '../../payments'

const TRIAL = {
  display_name: 'Kitaroo set-up check',
  contact_email: 'doctor@example.com',
  metadata: { made_by: 'kitaroo doctor' },
}

const close = (stripe: Stripe, { id, applied_configurations }: Stripe.V2.Core.Account) =>
  stripe.v2.core.accounts.close(id, { applied_configurations })

/** Stripe tells what is unfinished only by refusing an account or its link, so both are tried. */
async function examine(stripe: Stripe, siteUrl: string) {
  const url = siteUrl + routes.payouts
  const askForLink = ({ id }: Stripe.V2.Core.Account) =>
    stripe.v2.core.accountLinks.create({
      account: id,
      use_case: { type: 'account_onboarding', account_onboarding: { refresh_url: url, return_url: url } },
    })

  const { data: open } = await stripe.v2.core.accounts.list({ applied_configurations: ['recipient'] })
  // A run that was interrupted may have left one.
  for (const account of open) {
    if (account.metadata?.made_by === TRIAL.metadata.made_by) await close(stripe, account)
  }
  const owners = open.find(({ metadata }) => metadata?.member_id)
  if (owners) {
    await askForLink(owners)
    return 'Owners have accounts at Stripe and can get onboarding links, so no trial one was opened.'
  }

  const trial = await openConnectedAccount(stripe, TRIAL, randomUUID())
  await askForLink(trial).finally(() => close(stripe, trial))
  return 'Stripe opened a trial account with its onboarding link. The account is closed again.'
}

export const checkConnect = (stripe: Stripe, siteUrl: string) =>
  examine(stripe, siteUrl).catch((error: unknown) => {
    const steps = unfinishedSetUpSteps(error)
    if (steps.length === 0) throw error
    throw new Error(
      `No owner can set up payouts yet. In Stripe's dashboard, ${steps.join('; ')}. Then run this again: Stripe may name a further step.`,
    )
  })
