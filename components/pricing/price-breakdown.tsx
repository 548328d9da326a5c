import clsx from 'clsx'
import { LINE_RULES } from '@/lib/pricing/line-kinds'
import { formatDollars, toDollars, type Currency } from '@/lib/pricing/money'
import { centsOf, linesFor, type Price, type PriceLine } from '@/lib/pricing/price'

interface PriceBreakdownProps {
  price: Price
  currency: Currency
  /** What to call the sum of the total and the deposit. */
  sumLabel?: string
  className?: string
}

export function PriceBreakdown({
  price,
  currency,
  sumLabel = 'Amount payable',
  className,
}: PriceBreakdownProps) {
  const dollars = (cents: number) => formatDollars(toDollars(cents), currency)
  const { total, deposit, payable } = centsOf(price)

  function rowOf({ kind, cents }: PriceLine) {
    const { name, describe } = LINE_RULES[kind]
    const words = describe?.(price, currency) ?? { label: name }
    return <Row key={kind} {...words} look={cents < 0 ? 'saving' : 'plain'} amount={dollars(cents)} />
  }

  return (
    <dl className={clsx('space-y-3 text-sm', className)}>
      {linesFor(price, 'owner').map(rowOf)}
      {linesFor(price, 'platform').map(rowOf)}
      {deposit > 0 && <Row look="subtotal" label="Total" amount={dollars(total)} />}
      {linesFor(price, 'renter').map(rowOf)}
      <Row look="total" label={deposit > 0 ? sumLabel : 'Total'} amount={dollars(payable)} />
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
  look: keyof typeof LOOKS
}

function Row({ label, note, amount, look }: RowProps) {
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
