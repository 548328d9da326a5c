import { FigureTable } from '@/components/ui/charts/figure-table'
import { Pagination } from '@/components/ui/pagination'
import { Panel } from '@/components/ui/panel'
import type { Earnings } from '@/lib/api/contracts/books'
import { formatCents, type Currency } from '@/lib/pricing/money'
import { routes } from '@/lib/routes/routes'
import { countOf } from '@/lib/text/count-of'

function NameAndUse({ name, rentals, days_out }: Earnings['listings'][number]) {
  return (
    <>
      <span className="line-clamp-2 font-semibold">{name}</span>
      <span className="mt-0.5 block font-normal text-muted">
        {rentals === 0 ? 'No days out' : `${countOf(rentals, 'rental')}, ${countOf(days_out, 'day')} out`}
      </span>
    </>
  )
}

function UseMeter({ percent }: { percent: number }) {
  return (
    <span className="flex items-center justify-end gap-3">
      <span aria-hidden className="h-1.5 w-24 overflow-hidden rounded-full bg-line max-sm:hidden">
        <span className="block h-full rounded-full bg-accent" style={{ width: `${percent}%` }} />
      </span>
      <span className="w-9">{percent}%</span>
    </span>
  )
}

export function ListingUse({ earnings, currency }: { earnings: Earnings; currency: Currency }) {
  const { listings, year } = earnings
  if (listings.length === 0) return null
  return (
    <div id="listings" className="scroll-mt-24">
      <Panel
        title="Use per listing"
        description="Use is the share of this financial year’s listed days that it has been out on rent."
      >
        <FigureTable
          caption="Use per listing"
          headings={['Listing', 'Use', 'Paid']}
          rows={listings.map((listing) => ({
            key: listing.id,
            cells: [
              <NameAndUse key="name" {...listing} />,
              <UseMeter key="use" percent={listing.use_percent} />,
              formatCents(listing.paid, currency),
            ],
          }))}
        />
        <Pagination
          meta={{ current_page: earnings.listings_page, last_page: earnings.listings_last_page }}
          hrefFor={(to) => `${routes.earnings}?year=${year}&page=${to}#listings`}
        />
      </Panel>
    </div>
  )
}
