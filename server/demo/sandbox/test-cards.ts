import type Stripe from 'stripe'

type Failure = Stripe.PaymentIntent.LastPaymentError

interface TestCard {
  /** Stripe's ready-made payment method that behaves as this number does. */
  paymentMethod: string
  decline?: Failure
  needsChallenge?: boolean
  /** The status that a refund starts with, and the one that it has an hour later. */
  refund?: { first: 'pending' | 'succeeded'; later: 'succeeded' | 'failed' }
  /** What the card's bank raises as soon as it is charged. */
  dispute?: 'chargeback' | 'inquiry'
}

const declined = (code: string, message: string): Failure => ({
  type: 'card_error',
  code: 'card_declined',
  decline_code: code,
  message,
})

/** Stripe's test numbers. A card without a decline is authorised. */
const TEST_CARDS = new Map<string, TestCard>([
  ['4242424242424242', { paymentMethod: 'pm_card_visa' }],
  ['4000000360000006', { paymentMethod: 'pm_card_au' }],
  ['5555555555554444', { paymentMethod: 'pm_card_mastercard' }],
  [
    '4000000000000002',
    {
      paymentMethod: 'pm_card_visa_chargeDeclined',
      decline: declined('generic_decline', 'Your card was declined.'),
    },
  ],
  [
    '4000000000009995',
    {
      paymentMethod: 'pm_card_visa_chargeDeclinedInsufficientFunds',
      decline: declined('insufficient_funds', 'Your card has insufficient funds.'),
    },
  ],
  ['4000002760003184', { paymentMethod: 'pm_card_authenticationRequired', needsChallenge: true }],
  ['4000002500003155', { paymentMethod: 'pm_card_authenticationRequiredOnSetup', needsChallenge: true }],
  ['4000000000000259', { paymentMethod: 'pm_card_createDispute', dispute: 'chargeback' }],
  ['4000000000001976', { paymentMethod: 'pm_card_createDisputeInquiry', dispute: 'inquiry' }],
  [
    '4000000000007726',
    { paymentMethod: 'pm_card_pendingRefund', refund: { first: 'pending', later: 'succeeded' } },
  ],
  [
    '4000000000005126',
    { paymentMethod: 'pm_card_refundFail', refund: { first: 'succeeded', later: 'failed' } },
  ],
])

const NOT_A_TEST_CARD = declined(
  'test_mode_live_card',
  'Your card was declined. The sandbox takes only test cards, such as 4242 4242 4242 4242.',
)

const CHALLENGE_FAILED: Failure = {
  type: 'invalid_request_error',
  code: 'payment_intent_authentication_failure',
  message: 'Your bank could not confirm that this is your card. Try again or use another card.',
}

const UNKNOWN_CARD = 'unknown'

/** Somebody may type a real number, so only a test card's is ever kept. */
export function recogniseCard(typed: string) {
  const digits = typed.replace(/[\s-]/g, '')
  return TEST_CARDS.has(digits) ? digits : UNKNOWN_CARD
}

export const cardOfPaymentMethod = (id: string) =>
  [...TEST_CARDS].find(([, { paymentMethod }]) => paymentMethod === id)?.[0]

export const behaviourOf = (card: string | null): Omit<TestCard, 'paymentMethod'> =>
  TEST_CARDS.get(card ?? UNKNOWN_CARD) ?? { decline: NOT_A_TEST_CARD }

/** Why an intent that was given this card needs another: a decline, or else a failed challenge. */
export const failureOf = (card: string) => behaviourOf(card).decline ?? CHALLENGE_FAILED
