export const PAYMENT_FAILED = 'Payment failed — Please try again later or contact support'

/** A card form's half of a payment: it has the card authorised, or says why that was refused. */
export type AuthoriseCard = () => Promise<{ intentId: string } | { refusal: string }>

export interface CardFormProps {
  clientSecret: string
  /** The button's text. */
  label: string
  isPaying: boolean
  onPay: (authorise: AuthoriseCard) => void
}
