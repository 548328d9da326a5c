'use client'

import { useRouter } from 'next/navigation'
import { useEffect, useState } from 'react'
import { Breadcrumbs } from '@/components/ui/breadcrumbs'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { Spinner } from '@/components/ui/spinner'
import { useCart } from '@/hooks/cart/use-cart'
import { usePayment } from '@/hooks/checkout/use-payment'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { routes } from '@/lib/routes/routes'
import { CheckoutSteps } from './checkout-steps'
import { CheckoutSummary } from './checkout-summary'
import { RequestSent } from './request-sent'

interface CheckoutProps {
  groupId: string
  initialGroups: CartGroup[]
  serverNow: string
  /** The payment intent named in the address, on the way back from a bank's own page. */
  returnedIntent?: string
}

export function Checkout({ groupId, initialGroups, serverNow, returnedIntent }: CheckoutProps) {
  const router = useRouter()
  const payment = usePayment(returnedIntent)
  const { data: groups = initialGroups } = useCart(initialGroups)
  const inCart = groups.find(({ id }) => id === groupId)

  // The webhook can take the group out of the cart while this page is still confirming the payment.
  const [lastSeen, setLastSeen] = useState(inCart)
  if (inCart && inCart !== lastSeen) setLastSeen(inCart)
  const group = payment.state.status === 'loading' ? lastSeen : inCart

  // Paid or deleted elsewhere, or reached by the Back button: the server knows where to go instead.
  const isGone = !inCart && ['', 'failed'].includes(payment.state.status)
  useEffect(() => {
    if (isGone) router.refresh()
  }, [isGone, router])

  if (payment.state.status === 'success')
    return <RequestSent chatLink={payment.state.link} group={lastSeen} />
  if (!group) {
    return (
      <div className="grid place-items-center py-40 text-accent">
        <Spinner label="Checking your request" className="size-8" />
      </div>
    )
  }

  return (
    <Container size="medium" className="py-8 lg:py-12">
      <Breadcrumbs items={[{ label: 'Cart', href: routes.cart }, { label: 'Checkout' }]} />
      <PageHeading title="Checkout" className="mt-2" />
      <div className="mt-6 grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_24rem] lg:gap-8">
        <CheckoutSummary group={group} className="lg:sticky lg:top-24 lg:order-last" />
        <CheckoutSteps group={group} payment={payment} serverNow={serverNow} />
      </div>
    </Container>
  )
}
