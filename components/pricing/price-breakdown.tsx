import clsx from 'clsx'
import { formatDollars, type Currency } from '@/lib/pricing/money'
import { COMMUNITY_FEE_PERCENT, type PriceInfo } from '@/lib/pricing/pricing'
import { countOf } from '@/lib/text/count-of'

interface PriceBreakdownProps {
  price: PriceInfo
  currency: Currency
  /** What to call the sum of the total and the deposit. */
  sumLabel?: string
  className?: string
}

function explainDays({ days, shootDays }: PriceInfo) {
  if (days === 1) return 'Pickup and return on the same day'
  if (days === shootDays) return 'Every day is charged'
  if (days === 2) return '2 calendar days count as 1 shoot day'
  return `${days} calendar days; pickup and return are free`
}

export function PriceBreakdown({
  price,
  currency,
  sumLabel = 'Amount payable',
  className,
}: PriceBreakdownProps) {
  const dollars = (amount: number) => formatDollars(amount, currency)
  const hasDeposit = price.deposit > 0

  return (
    <dl className={clsx('space-y-3 text-sm', className)}>
      <Row
        label={`${dollars(price.dayCost)} × ${countOf(price.shootDays, 'shoot day')}`}
        note={explainDays(price)}
        amount={dollars(price.subPrice)}
      />
      {price.multiDiscounts > 0 && (
        <Row look="saving" label="Multi-day discount" amount={dollars(-price.multiDiscounts)} />
      )}
      {price.studentDiscount > 0 && (
        <Row look="saving" label="Student discount" amount={dollars(-price.studentDiscount)} />
      )}
      <Row label={`Community fee (${COMMUNITY_FEE_PERCENT}%)`} amount={dollars(price.communityFee)} />
      {hasDeposit && (
        <>
          <Row look="subtotal" label="Total" amount={dollars(price.total)} />
          <Row label="Refundable deposit" amount={dollars(price.deposit)} />
        </>
      )}
      <Row look="total" label={hasDeposit ? sumLabel : 'Total'} amount={dollars(price.payable)} />
    </dl>
  )
}

const LOOKS = {
  plain: 'text-ink-soft',
  saving: 'font-medium text-success',
  subtotal: 'border-t pt-3 font-semibold',
  total: 'border-t pt-3 text-base font-bold',
}

interface RowProps {
  label: string
  note?: string
  amount: string
  look?: keyof typeof LOOKS
}

function Row({ label, note, amount, look = 'plain' }: RowProps) {
  return (
    <div className={clsx('flex justify-between gap-4', LOOKS[look])}>
      <dt>
        {label}
        {note && <span className="mt-0.5 -mr-12 block text-xs text-muted">{note}</span>}
      </dt>
      <dd className="whitespace-nowrap tabular-nums">{amount}</dd>
    </div>
  )
}
