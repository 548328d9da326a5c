import { useRef } from 'react'
import { EmailVerification } from '@/components/accounts/verification/email-verification'
import { Card } from '@/components/ui/card'
import type { Payment } from '@/hooks/checkout/use-payment'
import { usePreferences } from '@/hooks/checkout/use-preferences'
import { useProfile } from '@/hooks/ui/app-context'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { CheckoutTerms } from './checkout-terms'
import { PaymentStep } from './payment-step'
import { PreferencesCard } from './preferences-card'

interface CheckoutStepsProps {
  group: CartGroup
  payment: Payment
  serverNow: string
}

export function CheckoutSteps({ group, payment, serverNow }: CheckoutStepsProps) {
  const profile = useProfile()
  const preferences = usePreferences(group)

  // The card form replaces the button that asked for it, which had the focus.
  const heading = useRef<HTMLHeadingElement>(null)
  const focusHeading = () => heading.current?.focus({ preventScroll: true })

  // The webhook can place the order the moment the card is authorised, so the note must be stored first.
  const pay: Payment['pay'] = (authorise) =>
    payment.pay(async () => {
      const refusal = await preferences.save()
      return refusal ? { refusal } : authorise()
    })

  return (
    <div className="space-y-6">
      <PreferencesCard
        group={group}
        preferences={preferences}
        disabled={payment.state.status === 'loading'}
      />
      <CheckoutTerms group={group} />
      <Card as="section" aria-labelledby="payment-heading" className="space-y-4">
        <h2 ref={heading} id="payment-heading" tabIndex={-1} className="text-subheading outline-none">
          {profile?.is_email_verified ? 'Payment' : 'Verify your e-mail to pay'}
        </h2>
        {profile?.is_email_verified ? (
          <PaymentStep
            group={group}
            payment={{ ...payment, pay }}
            serverNow={serverNow}
            onStart={focusHeading}
          />
        ) : (
          <EmailVerification />
        )}
        <p className="text-xs text-muted">
          A debit card that also carries the eftpos logo may be processed through the eftpos network.
        </p>
      </Card>
    </div>
  )
}
