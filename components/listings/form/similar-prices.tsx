import { Icon } from '@/components/ui/icon'
import { usePriceGuide } from '@/hooks/listings/form/use-price-guide'
import { useSettings } from '@/hooks/ui/app-context'
import { formatDollars } from '@/lib/pricing/money'
import { countOf } from '@/lib/text/count-of'

const IN_COMMON = { model: 'of the same model', category: 'in this category' }

export function SimilarPrices() {
  const { currency } = useSettings()
  const guide = usePriceGuide()
  if (!guide) return null
  const dollars = (amount: number) => formatDollars(amount, currency)

  return (
    <div className="flex gap-3 rounded-control bg-sunken p-4 text-sm">
      <Icon name="tag-01" className="text-accent" />
      <div>
        <p className="font-semibold">Similar listings ask about {dollars(guide.median)} a day</p>
        <p className="mt-1 text-muted">
          From {countOf(guide.count, 'listing')} {IN_COMMON[guide.basis]}, before the community fee.
          {guide.low < guide.high && ` Most ask ${dollars(guide.low)} to ${dollars(guide.high)}.`}
        </p>
      </div>
    </div>
  )
}
