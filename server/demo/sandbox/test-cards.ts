interface Decline {
  code: string
  decline_code?: string
  message: string
}

/** Stripe's test numbers. A card without a decline is authorised. */
const TEST_CARDS = new Map<string, { decline?: Decline }>([
  ['4242424242424242', {}],
  ['4000000360000006', {}],
  ['5555555555554444', {}],
  [
    '4000000000000002',
    {
      decline: { code: 'card_declined', decline_code: 'generic_decline', message: 'Your card was declined.' },
    },
  ],
  [
    '4000000000009995',
    {
      decline: {
        code: 'card_declined',
        decline_code: 'insufficient_funds',
        message: 'Your card has insufficient funds.',
      },
    },
  ],
])

const NOT_A_TEST_CARD: Decline = {
  code: 'card_declined',
  decline_code: 'test_mode_live_card',
  message: 'Your card was declined. The sandbox takes only test cards, such as 4242 4242 4242 4242.',
}

const UNKNOWN_CARD = 'unknown'

/** Somebody may type a real number, so only a test card's is ever kept. */
export function recogniseCard(typed: string) {
  const digits = typed.replace(/[\s-]/g, '')
  return TEST_CARDS.has(digits) ? digits : UNKNOWN_CARD
}

export const declineOf = (card: string) => (TEST_CARDS.get(card) ?? { decline: NOT_A_TEST_CARD }).decline
