import type { ComponentProps } from 'react'
import { Pagination } from '@/components/ui/pagination'
import type { Page } from '@/lib/api/envelope'
import type { Currency } from '@/lib/pricing/money'
import { withParameters } from '@/lib/search/url-parameters'
import { countOf } from '@/lib/text/count-of'
import { ListingGrid } from './listing-grid'

interface MemberListingsProps {
  listings: Page<ComponentProps<typeof ListingGrid>['listings'][number]>
  currency: Currency
  /** The page that the list is on. */
  path: string
}

export function MemberListings({ listings: { items, meta }, currency, path }: MemberListingsProps) {
  return (
    <section className="space-y-6">
      <h2 className="text-muted">{countOf(meta.total, 'listing')}</h2>
      <ListingGrid listings={items} currency={currency} />
      <Pagination meta={meta} hrefFor={(page) => withParameters(path, { page })} />
    </section>
  )
}
