'use client'

import { useEffect } from 'react'
import { Container } from '@/components/ui/container'
import { LinkTabs } from '@/components/ui/link-tabs'
import { PageHeading } from '@/components/ui/page-heading'
import { Pagination } from '@/components/ui/pagination'
import { useOrders, type OrderView } from '@/hooks/orders/use-orders'
import { useGoTo } from '@/hooks/ui/use-go-to'
import type { Order } from '@/lib/api/contracts/orders'
import type { Page } from '@/lib/api/envelope'
import { OWNER_TABS, RENTER_TABS } from '@/lib/orders/tabs'
import { routes } from '@/lib/routes/routes'
import { NoOrders } from './no-orders'
import { OrderCard } from './order-card'

const SIDES = {
  renter: {
    title: 'Rentals',
    description: 'The gear and studios that you rent from others.',
    tabs: RENTER_TABS,
    pathOf: routes.rentalsTab,
  },
  owner: {
    title: 'Lendings',
    description: 'Requests for your listings, and what you have lent.',
    tabs: OWNER_TABS,
    pathOf: routes.lendingsTab,
  },
}

interface OrderListProps {
  view: OrderView
  initialOrders: Page<Order>
}

export function OrderList({ view, initialOrders }: OrderListProps) {
  const goTo = useGoTo()
  const { items, meta } = useOrders(view, initialOrders)
  const { title, description, tabs, pathOf } = SIDES[view.role]
  const hrefFor = (page: number) => pathOf(view.tab) + (page > 1 ? `?page=${page}` : '')

  // Answering the last request on the last page leaves that page empty.
  const fallback = view.page > Math.max(1, meta.last_page) ? hrefFor(meta.last_page) : null
  useEffect(() => {
    if (fallback) goTo(fallback, 'replace')
  }, [fallback, goTo])

  return (
    <Container className="max-w-5xl space-y-6 py-8 lg:py-12">
      <PageHeading title={title} description={description} />
      <LinkTabs
        label={title}
        tabs={Object.entries(tabs).map(([tab, { label }]) => ({
          label,
          href: pathOf(tab),
          current: tab === view.tab,
        }))}
      />
      {meta.total === 0 && <NoOrders view={view} />}
      {items.map((order) => (
        <OrderCard key={order.order_id} order={order} />
      ))}
      <Pagination meta={{ ...meta, current_page: view.page }} hrefFor={hrefFor} />
    </Container>
  )
}
