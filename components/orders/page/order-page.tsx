'use client'

import { RentalDates } from '@/components/cart/rental-dates'
import { ClaimCard } from '@/components/orders/claims/claim-card'
import { ProposalCard } from '@/components/orders/date-change/proposal-card'
import { OrderDocumentLinks } from '@/components/orders/documents/order-document-links'
import { HandoverRecords } from '@/components/orders/handovers/handover-records'
import { InsuranceCard } from '@/components/orders/insurance/insurance-card'
import { NextStepNote } from '@/components/orders/next-step-note'
import { OrderBadges } from '@/components/orders/order-badges'
import { OrderTitle } from '@/components/orders/order-title'
import { OrderReviews } from '@/components/reviews/order-reviews'
import { Breadcrumbs } from '@/components/ui/breadcrumbs'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { useOrder } from '@/hooks/orders/use-order'
import { useReturnFromBank } from '@/hooks/orders/use-pay-difference'
import { useWatchCapture } from '@/hooks/orders/use-take-action'
import type { Order } from '@/lib/api/contracts/orders'
import { isUnsettled } from '@/lib/orders/claims'
import { routes } from '@/lib/routes/routes'
import { ItemsCard } from './items-card'
import { MoneyCard } from './money-card'
import { OrderActions } from './order-actions'
import { OrderNotices } from './order-notices'
import { PartyCard } from './party-card'
import { SimilarListings } from './similar-listings'
import { Timeline } from './timeline'

const LISTS = {
  renter: { label: 'Rentals', href: routes.rentals },
  owner: { label: 'Lendings', href: routes.lendings },
}

const wasLetDown = ({ role, events }: Order) =>
  role === 'renter' && events.some(({ type, by }) => type === 'Canceled' && by === 'owner')

export function OrderPage({ initialOrder }: { initialOrder: Order }) {
  const order = useOrder(initialOrder)
  useWatchCapture(order)
  useReturnFromBank()

  return (
    <Container size="medium" className="py-6 lg:py-12">
      <Breadcrumbs items={[LISTS[order.role], { label: `Order ${order.number}` }]} />
      <PageHeading
        title={<OrderTitle order={order} />}
        className="mt-2 wrap-anywhere [&_h1]:line-clamp-3 [&_h1]:pb-0.5"
      />
      <div className="mt-3 flex flex-wrap items-center gap-x-4 gap-y-2">
        <OrderBadges order={order} />
        <RentalDates rental={order} className="font-medium text-ink-soft" />
      </div>

      <div className="mt-6 grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_23rem] lg:grid-rows-[auto_1fr] lg:gap-6">
        <div className="flex flex-col gap-4 lg:gap-6">
          <section aria-label="Next step">
            <NextStepNote order={order} isLarge />
          </section>
          <OrderNotices order={order} />
          {order.date_change && (
            <ProposalCard key={order.date_change.id} order={order} change={order.date_change} />
          )}
          {/* A settled claim moves down by style alone, as remounting it would lose a reply being typed. */}
          {order.claims.toReversed().map((claim) => (
            <div key={claim.id} className={isUnsettled(claim) ? undefined : 'order-1'}>
              <ClaimCard order={order} claim={claim} />
            </div>
          ))}
          <OrderActions order={order} />
          {wasLetDown(order) && <SimilarListings order={order} />}
          <OrderReviews order={order} />
          <InsuranceCard order={order} />
          <PartyCard order={order} />
          <HandoverRecords order={order} />
        </div>
        <div className="space-y-4 lg:row-span-2 lg:space-y-6">
          <ItemsCard order={order} />
          <MoneyCard order={order} />
          <OrderDocumentLinks order={order} />
        </div>
        <Timeline order={order} />
      </div>
    </Container>
  )
}
