import type { Metadata } from 'next'
import { OrderList } from '@/components/orders/list/order-list'
import { OrderPage } from '@/components/orders/page/order-page'
import { readOrderAddress, type OrdersPageProps } from '@/components/orders/read-order-address'
import { NavigationLayout } from '@/components/shell/navigation/navigation-layout'
import { RENTER_TABS } from '@/lib/orders/tabs'
import { openOrderPage } from '@/server/flows/open-order-page'
import { memberPageContext } from '@/server/flows/page-context'
import { listOrders } from '@/server/orders'

export const metadata: Metadata = { title: 'Rentals', robots: { index: false } }

export default async function RentalsPage(props: OrdersPageProps) {
  const address = await readOrderAddress(props, RENTER_TABS)
  if ('orderId' in address) return <OrderPage initialOrder={await openOrderPage('renter', address.orderId)} />

  const { runtime, member } = await memberPageContext()
  const orders = await listOrders(runtime, member, 'renter', address.tab, address.page)
  return (
    <NavigationLayout>
      <OrderList view={{ role: 'renter', ...address }} initialOrders={orders} />
    </NavigationLayout>
  )
}
