/** The test numbers of Stripe's that the sandbox's card form offers. None of them is a real card. */
export const TEST_CARDS = [
  { number: '4242424242424242', label: 'Approved', isApproved: true },
  { number: '4000000360000006', label: 'Australian card', isApproved: true },
  { number: '4000002760003184', label: '3-D Secure', isApproved: true },
  { number: '4000000000000002', label: 'Declined', isApproved: false },
  { number: '4000000000009995', label: 'Insufficient funds', isApproved: false },
  { number: '4000000000007726', label: 'Slow refund', isApproved: true },
  { number: '4000000000005126', label: 'Refund fails', isApproved: true },
  { number: '4000000000000259', label: 'Chargeback', isApproved: true },
  { number: '4000000000001976', label: 'Bank inquiry', isApproved: true },
] as const

export const CARD_NUMBER_LENGTH = 16

export const cardDigits = (text: string) => text.replace(/\D/g, '').slice(0, CARD_NUMBER_LENGTH)

/** "4242 4242 4242 4242" */
export const formatCardNumber = (digits: string) => digits.replace(/(\d{4})(?=\d)/g, '$1 ')
