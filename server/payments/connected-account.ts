import type Stripe from 'stripe'
import { errorCode } from '@/server/platform/error-code'
import { keyedBy } from '@/server/platform/stripe-client'

type Holder = Required<
  Pick<Stripe.V2.Core.AccountCreateParams, 'display_name' | 'contact_email' | 'metadata'>
>

const REQUESTED = { requested: true }

const TRANSFERS = { recipient: { capabilities: { stripe_balance: { stripe_transfers: REQUESTED } } } }

const CARD_PAYMENTS = { merchant: { capabilities: { card_payments: REQUESTED } } }

/** Matched anywhere in an error's code, because Stripe joins several steps into one code. */
const SET_UP_STEPS: [RegExp, string][] = [
  [/non_connect_platform|platform_registration_required/, 'sign up for Connect'],
  [/accounts_v2_access_blocked/, 'turn on Accounts v2, which for test keys needs a Stripe Sandbox'],
  [/account_create_activation_required/, 'activate your Stripe account'],
  [/connect_profile_not_submitted/, "submit Connect's platform profile"],
  [/liability_unacknowledged/, "accept liability for owners' losses in the platform profile"],
  [
    /requirement_collection\w*_unacknowledged/,
    "confirm in the platform profile who collects owners' details",
  ],
  [/identity_verification_incomplete|connect_identity_not_verified/, 'verify your own identity'],
]

/** What a refusal says that the operator has yet to do in Stripe's dashboard. Empty for any other error. */
export const unfinishedSetUpSteps = (error: unknown) =>
  SET_UP_STEPS.filter(([code]) => code.test(errorCode(error) ?? '')).map(([, step]) => step)

/**
 * Opens an account that takes transfers. Stripe collects the identity and the bank details. Asking again with the
 * same `purpose` and holder gives the same account, so an answer that was lost leaves no second one.
 */
export async function openConnectedAccount(stripe: Stripe, holder: Holder, purpose: string) {
  function create(configuration: Stripe.V2.Core.AccountCreateParams.Configuration) {
    const params: Stripe.V2.Core.AccountCreateParams = {
      ...holder,
      identity: { country: 'au' },
      dashboard: 'express',
      defaults: { responsibilities: { fees_collector: 'application', losses_collector: 'application' } },
      configuration,
    }
    return stripe.v2.core.accounts.create(params, keyedBy(purpose, params))
  }

  try {
    return await create(TRANSFERS)
  } catch (error) {
    if (!errorCode(error)?.startsWith('capability_not_available_without_other_capability')) throw error
    // Only a platform that Stripe has approved may ask for transfers alone. No card is ever charged on this account.
    return create({ ...TRANSFERS, ...CARD_PAYMENTS })
  }
}
