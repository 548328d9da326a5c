import { notFound, redirect } from 'next/navigation'
import type { Party } from '@/lib/orders/lifecycle'
import { routes } from '@/lib/routes/routes'
import { getOrder } from '@/server/orders'
import { isRefusal } from '@/server/platform/http/refusal'
import { memberPageContext } from './page-context'

/** The order for one side's page. The other party is sent to their own side, and a stranger gets a 404. */
export async function openOrderPage(side: Party, orderId: string) {
  const { runtime, member } = await memberPageContext()
  const order = await getOrder(runtime, member, orderId).catch((error: unknown) => {
    if (isRefusal(error)) notFound()
    throw error
  })
  return order.role === side ? order : redirect(routes.order(order.role, orderId))
}
