import type { Metadata } from 'next'
import { OrderList } from '@/components/orders/order-list'
import { readOrderAddress, type OrdersPageProps } from '@/components/orders/read-order-address'
import { RENTER_TABS } from '@/lib/order/tabs'
import { memberPageContext } from '@/server/flows/page-context'
import { listOrders } from '@/server/orders'

export const metadata: Metadata = { title: 'Rentals', robots: { index: false } }

export default async function RentalsPage(props: OrdersPageProps) {
  const { tab, page } = await readOrderAddress(props, RENTER_TABS)
  const { runtime, member } = await memberPageContext()
  return (
    <OrderList
      view={{ role: 'renter', tab, page }}
      initialOrders={await listOrders(runtime, member, 'renter', tab, page)}
      serverNow={runtime.clock.now().toISOString()}
    />
  )
}
