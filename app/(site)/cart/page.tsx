import type { Metadata } from 'next'
import { Cart } from '@/components/cart/cart'
import { LogInInvitation } from '@/components/cart/log-in-invitation'
import { listCart } from '@/server/cart'
import { pageContext } from '@/server/flows/page-context'

export const metadata: Metadata = { title: 'Cart', robots: { index: false } }

export default async function CartPage() {
  const { runtime, member } = await pageContext()
  if (!member) return <LogInInvitation />
  return <Cart initialGroups={await listCart(runtime, member)} />
}
