import { ListPage } from '@/components/admin/list-page'
import { orderRow } from '@/components/admin/rows/order-row'
import { ORDER_FILTERS } from '@/lib/admin/console'
import { adminRoutes } from '@/lib/routes/admin-routes'
import type { RouteProps } from '@/lib/routes/route-props'
import { findOrders } from '@/server/admin'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { readListQuery } from '../read-address'
import { titled } from '../titled'

export const generateMetadata = titled('Orders')

export default async function OrdersPage({ searchParams }: RouteProps) {
  const { runtime } = await operatorPageContext()
  const query = readListQuery(await searchParams, ORDER_FILTERS)
  return (
    <ListPage
      title="Orders"
      path={adminRoutes.orders}
      placeholder="Order number, name or e-mail"
      filters={{ open: 'Open', disputed: 'Disputed', completed: 'Completed', canceled: 'Canceled' }}
      query={query}
      list={await findOrders(runtime, query)}
      row={orderRow}
    />
  )
}
