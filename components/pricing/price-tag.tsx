import { formatDollars, toDollars, type Currency } from '@/lib/pricing/money'
import { centsOf, type Price } from '@/lib/pricing/price'
import { dailyPriceWithFee } from '@/lib/pricing/price-rental'
import { countOf } from '@/lib/text/count-of'

interface PriceTagProps {
  listing: { price: number; deposit: number }
  /** Shows this rental's total in place of the price of a day. */
  rental?: Price | null
  currency: Currency
  large?: boolean
}

/** A price as renters must see it: with the fee in it and the deposit beside it. */
export function PriceTag({ listing, rental, currency, large = false }: PriceTagProps) {
  const amount = rental ? toDollars(centsOf(rental).total) : dailyPriceWithFee(listing.price)
  const deposit = rental ? toDollars(centsOf(rental).deposit) : listing.deposit

  return (
    <p className="flex flex-wrap items-baseline gap-x-2 text-sm">
      <span>
        <strong className={large ? 'text-title' : 'text-base'}>{formatDollars(amount, currency)}</strong>{' '}
        {rental ? `for ${countOf(rental.days, 'day')}` : 'a day'}
      </span>{' '}
      <span className="text-muted">
        {deposit > 0 ? `+ ${formatDollars(deposit, currency)} deposit` : 'No deposit'}
      </span>
    </p>
  )
}
