import { Card } from '@/components/ui/card'
import { useEarnings } from '@/hooks/listings/form/use-earnings'
import { useListingField } from '@/hooks/listings/wizard/use-listing-form'
import { useSettings } from '@/hooks/ui/app-context'
import { COMMUNITY_FEE_PERCENT } from '@/lib/pricing/line-kinds'
import { formatCents, formatDollars, toDollars } from '@/lib/pricing/money'

export function EarningsTable() {
  const { currency, ownerCommissionPercent } = useSettings()
  const chargeEveryDay = useListingField('charge_every_day').value
  const periods = useEarnings()
  const hasDepositCost = periods.some(({ depositCost }) => depositCost > 0)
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
          {periods.map(({ label, shootDays, total, earned }) => (
            <tr key={label} className="border-t">
              <th scope="row" className="text-left font-semibold">
                {label}{' '}
                <span className="block text-xs font-normal text-muted">
                  {shootDays} shoot {shootDays === 1 ? 'day' : 'days'}
                </span>
              </th>
              <td>{total ? formatDollars(toDollars(total), currency) : '–'}</td>
              <td className="text-base font-bold text-accent">{total ? formatEarnings(earned) : '–'}</td>
            </tr>
          ))}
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
