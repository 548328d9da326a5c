import type { OperatorOrder } from '@/lib/api/contracts/orders-operator'
import { previewDecision, type Outcome, type Terms } from '@/lib/orders/decision'
import { formatCents } from '@/lib/pricing/money'

const OUTCOMES: { value: Outcome; label: string; meaning: string }[] = [
  { value: 'Resumed', label: 'Resume', meaning: 'The order goes on.' },
  { value: 'Completed', label: 'Complete', meaning: 'The rental is over.' },
  { value: 'Canceled', label: 'Cancel', meaning: 'It never took place.' },
]

function whoGetsWhat(order: OperatorOrder, terms: Terms) {
  const { sums, held } = previewDecision(order, terms)
  const money = (cents: number) => (cents > 0 ? formatCents(cents, order.currency) : 'nothing')
  const rest = held > 0 ? ` ${money(held)} stays held.` : ''
  return `The renter gets ${money(sums.to_renter)} and the owner ${money(sums.to_owner)}.${rest}`
}

/** Each way to end a dispute, with what it sends. `termsOf` gives null while an award cannot be read. */
export const outcomeChoices = (order: OperatorOrder, termsOf: (outcome: Outcome) => Terms | null) =>
  OUTCOMES.map(({ value, label, meaning }) => {
    const terms = termsOf(value)
    return { value, label, description: terms ? `${meaning} ${whoGetsWhat(order, terms)}` : meaning }
  })
