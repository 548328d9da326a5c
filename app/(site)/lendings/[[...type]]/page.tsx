import type { Metadata } from 'next'
import { OrderList } from '@/components/orders/list/order-list'
import { OrderPage } from '@/components/orders/page/order-page'
import { readOrderAddress, type OrdersPageProps } from '@/components/orders/read-order-address'
import { NavigationLayout } from '@/components/shell/navigation/navigation-layout'
import { OWNER_TABS } from '@/lib/orders/tabs'
import { openOrderPage } from '@/server/flows/open-order-page'
import { memberPageContext } from '@/server/flows/page-context'
import { listOrders } from '@/server/orders'

export const metadata: Metadata = { title: 'Lendings', robots: { index: false } }

export default async function LendingsPage(props: OrdersPageProps) {
  const address = await readOrderAddress(props, OWNER_TABS)
  if ('orderId' in address) return <OrderPage initialOrder={await openOrderPage('owner', address.orderId)} />

  const { runtime, member } = await memberPageContext()
  const orders = await listOrders(runtime, member, 'owner', address.tab, address.page)
  return (
    <NavigationLayout>
      <OrderList view={{ role: 'owner', ...address }} initialOrders={orders} />
    </NavigationLayout>
  )
}
