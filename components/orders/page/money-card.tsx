import { OrderSection } from '@/components/orders/order-section'
import { AmountRows, type AmountRow } from '@/components/ui/amount-rows'
import { Notice } from '@/components/ui/notice'
import { TextLink } from '@/components/ui/text-link'
import type { Order } from '@/lib/api/contracts/orders'
import { toCents } from '@/lib/pricing/money'
import { routes } from '@/lib/routes/routes'

function rowsOf(order: Order): AmountRow[] {
  const { money, role, status, price_info: price, owner_earnings: earnings } = order
  const isOwner = role === 'owner'
  const isRequest = status === 'Pending'
  const isAlive = isRequest || money.charged > 0
  const frozen = status === 'Disputed' ? 'Any agreed in this dispute is sent when it ends' : undefined
  const rows: AmountRow[] = [
    {
      label: isOwner ? 'Held on the renter’s card' : 'Held on your card',
      cents: isRequest ? toCents(price.payable) : 0,
      note: 'Not charged yet',
    },
    { label: isOwner ? 'Charged to the renter' : 'Charged', cents: money.charged },
    { label: 'Deposit held', cents: money.deposit_held, note: 'Comes back, less any claim' },
    { label: 'Claims paid from the deposit', cents: money.awarded_to_owner, note: frozen },
    // A cancellation's refund takes in every claim on the rent.
    {
      label: 'Claims paid from the rent',
      cents: status === 'Canceled' ? 0 : money.awarded_to_renter,
      note: frozen,
    },
    {
      label: 'Given back by our team',
      cents: money.given_back,
      note: 'Refunded instead of being paid to the owner',
    },
    { label: isOwner ? 'Refunded to the renter' : 'Refunded', cents: money.refunded },
    {
      label: isOwner ? 'Refund owed to the renter' : 'Refund owed to you',
      cents: money.refund_owed,
      note: 'If it cannot go to the card, our team steps in',
    },
    {
      label: 'Deposit cost',
      cents: isAlive ? (order.deposit_cost ?? 0) : 0,
      note: 'The card fee on the deposit, taken from your rent',
    },
    { label: 'Your earnings', cents: isAlive ? (earnings ?? 0) : 0, isTotal: true },
    { label: 'Paid out to you', cents: money.paid_out ?? 0 },
    { label: 'Owed to you', cents: money.payout_owed ?? 0 },
  ]
  return rows.filter(({ cents }) => cents > 0)
}

export function MoneyCard({ order }: { order: Order }) {
  const rows = rowsOf(order)
  const { is_paused: isPaused, payout_owed: owed } = order.money
  return (
    <OrderSection title="Money so far">
      {rows.length > 0 ? (
        <AmountRows rows={rows} currency={order.currency} />
      ) : (
        <p className="text-sm text-muted">Nothing was charged.</p>
      )}
      {isPaused ? (
        <Notice tone="warning">
          The card payment is disputed with the bank, so refunds and payouts wait for our team.
        </Notice>
      ) : (
        Boolean(owed) && (
          <Notice action={<TextLink href={routes.payouts}>Check your payout settings</TextLink>}>
            We keep what you are owed until it can be sent. If your payouts are set up, the delay is at our
            end, and you need do nothing.
          </Notice>
        )
      )}
    </OrderSection>
  )
}
