import { Card } from '@/components/ui/card'
import { useSettings } from '@/hooks/ui/app-context'
import { COMMUNITY_FEE_PERCENT } from '@/lib/pricing/line-kinds'
import { formatCents, formatDollars, toDollars } from '@/lib/pricing/money'
import { ownerEarningsCents } from '@/lib/pricing/owner-earnings'
import { centsOf } from '@/lib/pricing/price'
import { priceRental } from '@/lib/pricing/pricing'

const PERIODS = [
  { label: 'Day', shootDays: 1 },
  { label: 'Week', shootDays: 7 },
  { label: 'Month', shootDays: 30 },
]

interface Props {
  price: number | null
  /** 0 when the owner asks for none. */
  deposit: number
  chargeEveryDay: boolean
}

export function EarningsTable({ price, deposit, chargeEveryDay }: Props) {
  const { currency, ownerCommissionPercent, depositCostPercent } = useSettings()
  const rates = { commissionPercent: ownerCommissionPercent, depositCostPercent }
  const lines = [{ price: price ?? 0, deposit, quantity: 1 }]
  const hasDepositCost = deposit > 0 && depositCostPercent > 0
  const formatEarnings = (cents: number) =>
    ownerCommissionPercent > 0 || hasDepositCost
      ? formatCents(cents, currency)
      : formatDollars(toDollars(cents), currency)

  return (
    <Card className="overflow-hidden p-0">
      <table className="w-full text-right text-sm tabular-nums **:[th,td]:px-4 **:[th,td]:py-3">
        <thead className="text-muted">
          <tr className="*:font-medium">
            <th scope="col" className="text-left">
              Rental
            </th>
            <th scope="col">Renter pays</th>
            <th scope="col">You earn</th>
          </tr>
        </thead>
        <tbody>
          {PERIODS.map(({ label, shootDays }) => {
            // The periods are in shoot days, so no free days come off them.
            const rental = priceRental({ lines, days: shootDays, chargeEveryDay: true })
            return (
              <tr key={label} className="border-t">
                <th scope="row" className="text-left font-semibold">
                  {label}{' '}
                  <span className="block text-xs font-normal text-muted">
                    {shootDays} shoot {shootDays === 1 ? 'day' : 'days'}
                  </span>
                </th>
                <td>{price ? formatDollars(toDollars(centsOf(rental).total), currency) : '–'}</td>
                <td className="text-base font-bold text-accent">
                  {price ? formatEarnings(ownerEarningsCents(rental, rates)) : '–'}
                </td>
              </tr>
            )
          })}
        </tbody>
      </table>
      <p className="border-t bg-sunken px-4 py-3 text-xs text-muted">
        The renter’s price includes the {COMMUNITY_FEE_PERCENT}% community fee.
        {ownerCommissionPercent > 0 && ` Yours is after ${ownerCommissionPercent}% commission.`}
        {hasDepositCost && ' The card fee on your deposit is taken off what you earn.'}
        {!chargeEveryDay && ' The pickup and return days are free.'}
      </p>
    </Card>
  )
}
