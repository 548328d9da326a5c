import { Card } from '@/components/ui/card'
import { Notice } from '@/components/ui/notice'
import { TextLink } from '@/components/ui/text-link'
import { useSettings } from '@/hooks/ui/app-context'
import { publishingProblems, type ListingValues } from '@/lib/listings/drafts/draft-values'
import type { ListingType } from '@/lib/listings/listing'
import { formatDollars } from '@/lib/pricing/money'
import { dailyPriceWithFee } from '@/lib/pricing/price-rental'

interface Props {
  type: ListingType
  values: ListingValues
  pathToMend: (page: number) => string
}

export function PreviewAside({ type, values, pathToMend }: Props) {
  const { currency } = useSettings()
  const problems = publishingProblems(type, values)
  const { price, is_deposit, deposit } = values

  return (
    <Card className="space-y-4">
      {price ? (
        <div>
          <p>
            <span className="text-heading">{formatDollars(dailyPriceWithFee(price), currency)}</span> a day
          </p>
          <p className="mt-1 text-sm text-muted">
            Includes the community fee.
            {is_deposit && deposit
              ? ` Plus a refundable deposit of ${formatDollars(deposit, currency)}.`
              : ''}
          </p>
        </div>
      ) : (
        <p className="text-heading text-muted">No price yet</p>
      )}
      {problems.length === 0 ? (
        <Notice tone="success" title="Nothing is missing">
          On the live listing, renters choose their dates here.
        </Notice>
      ) : (
        <Notice tone="warning" title="Still to do before publishing">
          <ul className="mt-2 space-y-2">
            {problems.map(({ field, page, message }) => (
              <li key={field}>
                <TextLink href={pathToMend(page)} className="text-ink-soft">
                  {message}
                </TextLink>
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </Card>
  )
}
