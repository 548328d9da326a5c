import type { Metadata } from 'next'
import { notFound, redirect } from 'next/navigation'
import { z } from 'zod'
import { LogInInvitation } from '@/components/cart/log-in-invitation'
import { Checkout } from '@/components/checkout/checkout'
import type { RouteProps } from '@/lib/routes/route-props'
import { routes } from '@/lib/routes/routes'
import { readText } from '@/lib/search/url-parameters'
import type { Member } from '@/server/accounts'
import { listCart } from '@/server/cart'
import { pageContext } from '@/server/flows/page-context'
import { getOrder } from '@/server/orders'
import { isRefusal } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'

export const metadata: Metadata = { title: 'Checkout', robots: { index: false } }

/** A group that has left the cart was paid for and is now an order, or else was emptied or merged. */
async function whereItWent(runtime: Runtime, member: Member, groupId: string) {
  try {
    const { role } = await getOrder(runtime, member, groupId)
    return routes.order(role, groupId)
  } catch (error) {
    if (isRefusal(error)) return routes.cart
    throw error
  }
}

export default async function CheckoutPage({ params, searchParams }: RouteProps<'uuid'>) {
  const { uuid } = await params
  if (!z.uuid().safeParse(uuid).success) notFound()
  const { runtime, member } = await pageContext()
  if (!member) return <LogInInvitation />

  const returnedIntent = readText((await searchParams).payment_intent)
  const groups = await listCart(runtime, member)
  if (!returnedIntent && !groups.some(({ id }) => id === uuid))
    redirect(await whereItWent(runtime, member, uuid))

  return (
    <Checkout
      groupId={uuid}
      initialGroups={groups}
      serverNow={runtime.clock.now().toISOString()}
      returnedIntent={returnedIntent}
    />
  )
}
