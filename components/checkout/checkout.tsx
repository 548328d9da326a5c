'use client'

import { useRouter } from 'next/navigation'
import { useEffect, useState } from 'react'
import { EmailVerification } from '@/components/account/email-verification'
import { Breadcrumbs } from '@/components/ui/breadcrumbs'
import { Card } from '@/components/ui/card'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { Spinner } from '@/components/ui/spinner'
import { useProfile } from '@/hooks/app-context'
import { useCart } from '@/hooks/cart/use-cart'
import { usePayment } from '@/hooks/checkout/use-payment'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { routes } from '@/lib/routes'
import { CheckoutSummary } from './checkout-summary'
import { CheckoutTerms } from './checkout-terms'
import { PaymentStep } from './payment-step'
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
  const profile = useProfile()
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

  if (payment.state.status === 'success') return <RequestSent chatLink={payment.state.link} />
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
        <div className="space-y-6">
          <CheckoutTerms group={group} />
          <Card as="section" aria-labelledby="payment-heading" className="space-y-4">
            <h2 id="payment-heading" className="text-subheading">
              {profile?.is_email_verified ? 'Payment' : 'Verify your e-mail to pay'}
            </h2>
            {profile?.is_email_verified ? (
              <PaymentStep group={group} payment={payment} serverNow={serverNow} />
            ) : (
              <EmailVerification />
            )}
            <p className="text-xs text-muted">
              A debit card that also carries the eftpos logo may be processed through the eftpos network.
            </p>
          </Card>
        </div>
      </div>
    </Container>
  )
}
