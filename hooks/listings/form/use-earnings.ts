import { useListingField } from '@/hooks/listings/wizard/use-listing-form'
import { useSettings } from '@/hooks/ui/app-context'
import { deductionsFrom, ownerEarningsCents } from '@/lib/pricing/owner-earnings'
import { centsOf } from '@/lib/pricing/price'
import { priceRental } from '@/lib/pricing/price-rental'

const PERIODS = [
  { label: 'Day', shootDays: 1 },
  { label: 'Week', shootDays: 7 },
  { label: 'Month', shootDays: 30 },
]

/** What orders of the listing in the form would come to, in cents. */
export function useEarnings() {
  const { ownerCommissionPercent: commissionPercent, depositCostPercent } = useSettings()
  const rates = { commissionPercent, depositCostPercent }
  const price = useListingField('price').value ?? 0
  const deposit = useListingField('deposit').value ?? 0
  const lines = [{ price, deposit: useListingField('is_deposit').value ? deposit : 0, quantity: 1 }]

  return PERIODS.map((period) => {
    // The periods are in shoot days, so no free days come off them.
    const rental = priceRental({ lines, days: period.shootDays, chargeEveryDay: true })
    const { total, rent } = centsOf(rental)
    return {
      ...period,
      total,
      earned: ownerEarningsCents(rental, rates),
      ...deductionsFrom(rent, rental, rates),
    }
  })
}
