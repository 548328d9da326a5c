import type { Metadata } from 'next'
import { OrderList } from '@/components/orders/order-list'
import { readOrderAddress, type OrdersPageProps } from '@/components/orders/read-order-address'
import { OWNER_TABS } from '@/lib/order/tabs'
import { memberPageContext } from '@/server/flows/page-context'
import { listOrders } from '@/server/orders'

export const metadata: Metadata = { title: 'Lendings', robots: { index: false } }

export default async function LendingsPage(props: OrdersPageProps) {
  const { tab, page } = await readOrderAddress(props, OWNER_TABS)
  const { runtime, member } = await memberPageContext()
  return (
    <OrderList
      view={{ role: 'owner', tab, page }}
      initialOrders={await listOrders(runtime, member, 'owner', tab, page)}
      serverNow={runtime.clock.now().toISOString()}
    />
  )
}
