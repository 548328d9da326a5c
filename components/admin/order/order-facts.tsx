import { DetailsCard } from '@/components/admin/details-card'
import { LinePicture } from '@/components/cart/line-picture'
import { OrderSection } from '@/components/orders/order-section'
import { AmountRows } from '@/components/ui/amount-rows'
import { EmailText } from '@/components/ui/email-text'
import { TextLink } from '@/components/ui/text-link'
import { formatPhone } from '@/lib/accounts/phone'
import type { OperatorOrder } from '@/lib/api/contracts/orders-operator'
import type { Party } from '@/lib/orders/lifecycle'
import { formatDollars } from '@/lib/pricing/money'
import { centsOf } from '@/lib/pricing/price'
import { fromPriceInfo } from '@/lib/pricing/price-info'
import { adminRoutes } from '@/lib/routes/admin-routes'

function moneyRows({ price_info: price, money }: OperatorOrder) {
  const { rent, fee, deposit } = centsOf(fromPriceInfo(price))
  const soFar = [
    { label: 'Refunded', cents: money.refunded },
    { label: 'Refund owed', cents: money.refund_owed },
    { label: 'Paid out', cents: money.paid_out ?? 0 },
    { label: 'Payout owed', cents: money.payout_owed ?? 0 },
    { label: 'Deposit held', cents: money.deposit_held },
  ]
  return [
    { label: 'Rent', cents: rent },
    { label: 'Fee', cents: fee },
    { label: 'Deposit', cents: deposit },
    { label: 'Charged', cents: money.charged, isTotal: true },
    ...soFar.filter(({ cents }) => cents > 0),
  ]
}

export function OrderFacts({ order }: { order: OperatorOrder }) {
  function party(side: Party, id: number) {
    const { full_name: name, email, phone } = order.parties[side]
    return (
      <>
        <TextLink href={adminRoutes.member(id)}>{name}</TextLink>
        <span className="mt-1 block font-normal text-ink-soft">
          <EmailText>{email}</EmailText>
        </span>
        {phone && <span className="block font-normal text-ink-soft">{formatPhone(phone)}</span>}
      </>
    )
  }

  return (
    <>
      <DetailsCard
        title="Parties"
        details={{ Renter: party('renter', order.tenant.id), Owner: party('owner', order.lessor.id) }}
      />
      <OrderSection title="Money">
        <AmountRows rows={moneyRows(order)} currency={order.currency} />
      </OrderSection>
      <OrderSection title="Items">
        <ul className="space-y-3 text-sm">
          {order.listings.map((line) => (
            <li key={line.id} className="flex items-start gap-3">
              <LinePicture photo={line.photo} className="w-16" />
              <div className="min-w-0 wrap-anywhere">
                <TextLink href={adminRoutes.listing(line.id)} className="line-clamp-3">
                  {line.name}
                </TextLink>
                <p className="mt-1 text-muted">
                  {line.quantity} × {formatDollars(line.price, order.currency)} a day
                </p>
              </div>
            </li>
          ))}
        </ul>
      </OrderSection>
    </>
  )
}
