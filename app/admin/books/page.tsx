import { OwnerTotalsPanel } from '@/components/admin/books/owner-totals-panel'
import { ReconciliationPanel } from '@/components/admin/books/reconciliation-panel'
import { PageHeading } from '@/components/ui/page-heading'
import { todayIn } from '@/lib/calendar/day'
import { DEFAULT_TIME_ZONE } from '@/lib/places/default-location'
import { yearsWithPayouts } from '@/server/books'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { titled } from '../titled'

export const generateMetadata = titled('Books')

export default async function BooksPage() {
  const { db, clock, config } = (await operatorPageContext()).runtime
  const today = todayIn(DEFAULT_TIME_ZONE, clock.now())
  return (
    <div className="space-y-6">
      <PageHeading
        title="Books"
        description="Check the money against the provider, and prepare for tax time."
      />
      <ReconciliationPanel today={today} currency={config.currency} />
      <OwnerTotalsPanel years={await yearsWithPayouts(db, today)} />
    </div>
  )
}
