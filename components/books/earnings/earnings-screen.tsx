import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import { LinkTabs } from '@/components/ui/link-tabs'
import { Panel } from '@/components/ui/panel'
import { TextLink } from '@/components/ui/text-link'
import type { Earnings } from '@/lib/api/contracts/books'
import { formatFinancialYear } from '@/lib/books/financial-year'
import { formatCents, type Currency } from '@/lib/pricing/money'
import { routes } from '@/lib/routes/routes'
import { countOf } from '@/lib/text/count-of'
import { ListingUse } from './listing-use'
import { PaidInYear } from './paid-in-year'
import { UpcomingOrders } from './upcoming-orders'

export function EarningsScreen({ earnings, currency }: { earnings: Earnings; currency: Currency }) {
  const { paid_ever, upcoming, upcoming_count, owed, years, listings } = earnings
  if (paid_ever + owed + upcoming_count + listings.length === 0) {
    return (
      <EmptyState
        icon="dollar-circle"
        title="No earnings yet"
        description="Once you lend something, this page shows what you have been paid, what is coming and which gear earns its keep."
        action={<ButtonLink href={routes.addNew}>List your gear</ButtonLink>}
      />
    )
  }
  const owedNote = (
    <>
      Earned, and not yet sent. <TextLink href={routes.payouts}>Check your payouts</TextLink>
    </>
  )
  return (
    <div className="space-y-6">
      <div className="grid gap-3 sm:grid-cols-3 sm:gap-4">
        <Panel title="Paid" figure={formatCents(paid_ever, currency)} description="Sent to you so far" />
        <Panel
          title="Upcoming"
          figure={formatCents(upcoming, currency)}
          description={
            upcoming_count > 0 ? `From ${countOf(upcoming_count, 'accepted rental')}` : 'No rentals under way'
          }
        />
        <Panel
          title="Owed"
          figure={formatCents(owed, currency)}
          description={owed > 0 ? owedNote : 'Nothing is waiting'}
        />
      </div>
      <UpcomingOrders earnings={earnings} currency={currency} />
      {years.length > 1 && (
        <LinkTabs
          label="Financial year"
          tabs={years.map((year) => ({
            label: formatFinancialYear(year),
            href: `${routes.earnings}?year=${year}`,
            current: year === earnings.year,
          }))}
        />
      )}
      <PaidInYear earnings={earnings} currency={currency} />
      <ListingUse earnings={earnings} currency={currency} />
    </div>
  )
}
