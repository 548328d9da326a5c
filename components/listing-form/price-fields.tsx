import { useListingField, useListingForm } from '@/hooks/wizard/use-listing-form'
import { DollarsInput, SwitchInput } from './bound-fields'
import { EarningsTable } from './earnings-table'
import { SimilarPrices } from './similar-prices'

export function PriceFields() {
  const { type } = useListingForm()
  const price = useListingField('price').value
  const hasDeposit = useListingField('is_deposit').value
  const chargeEveryDay = useListingField('charge_every_day').value

  return (
    <>
      <DollarsInput name="price" label="Price" suffix="a day" className="sm:max-w-xs" />
      <SimilarPrices />
      <EarningsTable price={price} chargeEveryDay={chargeEveryDay ?? false} />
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
      {hasDeposit && <DollarsInput name="deposit" label="Deposit" className="sm:max-w-xs" />}
    </>
  )
}
