import { TextLink } from '@/components/ui/text-link'
import type { Difference, Standing } from '@/lib/api/contracts/books'
import { CURRENCIES, formatCents } from '@/lib/pricing/money'
import { adminRoutes } from '@/lib/routes/admin-routes'

export const LEDGER_NAMES: Record<Difference['ledger'], string> = {
  payment: 'Payment',
  refund: 'Refund',
  transfer: 'Payout',
  chargeback: 'Card dispute',
}

const PROBLEMS: Record<Difference['problem'], string> = {
  only_provider: 'that only the provider knows',
  only_ours: 'that the provider does not have',
  duplicate: 'made twice at the provider',
  state: 'that stands differently at the provider',
  amount: 'with a different amount at the provider',
}

const STATES: Record<Standing['state'], string> = {
  none: 'not paid',
  held: 'held on the card',
  pending: 'on its way',
  paid: 'paid',
  inquiry: 'only an inquiry',
  open: 'undecided',
  won: 'won',
  lost: 'lost',
}

function describe(standing: Standing | null) {
  if (!standing) return 'No record'
  const { amount, currency, state } = standing
  const known = CURRENCIES.find((candidate) => candidate === currency)
  // Not every currency has cents, so another is given as the provider counts it.
  return `${known ? formatCents(amount, known) : `${amount} minor units of ${currency.toUpperCase()}`}, ${STATES[state]}`
}

export function DifferenceItem({ ledger, problem, order_id, provider_id, ours, provider }: Difference) {
  const facts = { 'Our books': describe(ours), Provider: describe(provider), 'Provider’s ID': provider_id }
  return (
    <li className="space-y-2 py-4 text-sm">
      <div className="flex flex-wrap justify-between gap-x-4 gap-y-1">
        <h3 className="font-semibold">
          {LEDGER_NAMES[ledger]} {PROBLEMS[problem]}
        </h3>
        {order_id && (
          <TextLink href={adminRoutes.order(encodeURIComponent(order_id))}>Open the order</TextLink>
        )}
      </div>
      <dl className="grid gap-x-6 gap-y-2 sm:grid-cols-3">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt className="text-xs text-muted">{name}</dt>
            <dd className="wrap-anywhere">{value ?? 'None'}</dd>
          </div>
        ))}
      </dl>
    </li>
  )
}
