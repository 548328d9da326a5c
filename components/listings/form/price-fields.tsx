import { useListingField, useListingForm } from '@/hooks/listings/wizard/use-listing-form'
import { useSettings } from '@/hooks/ui/app-context'
import { formatCents, percentRoundedDown, toCents } from '@/lib/pricing/money'
import { DollarsInput, SwitchInput } from './bound-fields'
import { EarningsTable } from './earnings-table'
import { SimilarPrices } from './similar-prices'

function DepositInput({ deposit }: { deposit: number }) {
  const { currency, depositCostPercent: percent } = useSettings()
  const cost = formatCents(percentRoundedDown(toCents(deposit), percent), currency)
  const rule = `The card fee on a deposit is ${percent}%, taken from your rent`
  const hint = deposit > 0 ? `${rule}: ${cost} a rental.` : `${rule}.`
  return (
    <DollarsInput
      name="deposit"
      label="Deposit"
      hint={percent > 0 ? hint : undefined}
      className="sm:max-w-xs"
    />
  )
}

export function PriceFields() {
  const { type } = useListingForm()
  const price = useListingField('price').value
  const hasDeposit = useListingField('is_deposit').value
  const deposit = useListingField('deposit').value ?? 0
  const chargeEveryDay = useListingField('charge_every_day').value

  return (
    <>
      <DollarsInput name="price" label="Price" suffix="a day" className="sm:max-w-xs" />
      <SimilarPrices />
      <EarningsTable
        price={price}
        deposit={hasDeposit ? deposit : 0}
        chargeEveryDay={chargeEveryDay ?? false}
      />
      {type === 'location' && (
        <SwitchInput
          name="charge_every_day"
          label="Charge every day"
          hint="The first and last day of a booking count as shoot days too."
        />
      )}
      <SwitchInput
        name="is_deposit"
        label="Ask for a deposit"
        hint="The renter pays it with the rent and gets it back when all is well."
      />
      {hasDeposit && <DepositInput deposit={deposit} />}
    </>
  )
}
