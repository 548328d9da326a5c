import { useEarnings } from '@/hooks/listings/form/use-earnings'
import { useListingField, useListingForm } from '@/hooks/listings/wizard/use-listing-form'
import { useSettings } from '@/hooks/ui/app-context'
import { formatCents } from '@/lib/pricing/money'
import { DollarsInput, SwitchInput } from './bound-fields'
import { EarningsTable } from './earnings-table'
import { SimilarPrices } from './similar-prices'

/** The cost comes out of the rent alone, so a low price caps it, and then it grows with the rental. */
function DepositInput() {
  const { currency, depositCostPercent: percent } = useSettings()
  const costs = useEarnings().map(({ depositCost }) => depositCost)
  const least = Math.min(...costs)
  const period = least === Math.max(...costs) ? 'a rental' : 'for one shoot day, and never more than the rent'
  const rule = `The card fee on a deposit is ${percent}%, taken from your rent`
  const hint = least > 0 ? `${rule}: ${formatCents(least, currency)} ${period}.` : `${rule}.`
  return <DollarsInput name="deposit" hint={percent > 0 ? hint : undefined} />
}

export function PriceFields() {
  const { type } = useListingForm()
  const hasDeposit = useListingField('is_deposit').value

  return (
    <>
      <DollarsInput name="price" />
      <SimilarPrices />
      <EarningsTable />
      {type === 'location' && <SwitchInput name="charge_every_day" />}
      <SwitchInput name="is_deposit" />
      {hasDeposit && <DepositInput />}
    </>
  )
}
