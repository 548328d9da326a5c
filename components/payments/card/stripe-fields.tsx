import { ExpressCheckoutElement, PaymentElement, useElements, useStripe } from '@stripe/react-stripe-js'
import type { StripeError } from '@stripe/stripe-js'
import { useState, type SubmitEvent } from 'react'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { PAYMENT_FAILED, type CardFormProps } from '@/lib/payments/card-form'

export const NOT_LOADED = 'The card form could not be loaded. Check your connection.'

const WALLET_OPTIONS = { buttonHeight: 48 }
const CARD_OPTIONS = { defaultValues: { billingDetails: { address: { country: 'AU' } } } }

/** Stripe words only these failures for the cardholder. */
const isForCardholder = ({ type, code }: StripeError) =>
  ['card_error', 'validation_error'].includes(type) || code === 'payment_intent_authentication_failure'

export function StripeFields({ label, isPaying, onPay }: CardFormProps) {
  const stripe = useStripe()
  const elements = useElements()
  const [fields, setFields] = useState<'loading' | 'ready' | 'failed'>('loading')
  const [hasWallet, setHasWallet] = useState(false)

  /** A wallet and the card fields confirm alike: Elements knows which of them was used. */
  function confirm() {
    if (!stripe || !elements) return
    onPay(async () => {
      const { error, paymentIntent } = await stripe.confirmPayment({
        elements,
        confirmParams: { return_url: location.origin + location.pathname },
        redirect: 'if_required',
      })
      if (!error) return { intentId: paymentIntent.id }
      if (error.payment_intent?.status === 'requires_capture') return { intentId: error.payment_intent.id }
      return { refusal: (isForCardholder(error) && error.message) || PAYMENT_FAILED }
    })
  }

  function submit(event: SubmitEvent) {
    event.preventDefault()
    confirm()
  }

  return (
    <form onSubmit={submit}>
      <div inert={isPaying}>
        <ExpressCheckoutElement
          options={WALLET_OPTIONS}
          onReady={({ availablePaymentMethods }) => setHasWallet(availablePaymentMethods !== undefined)}
          onConfirm={confirm}
        />
      </div>
      {hasWallet && (
        <p className="my-5 flex items-center gap-3 text-sm text-muted before:flex-1 before:border-t after:flex-1 after:border-t">
          or pay by card
        </p>
      )}
      <div className="space-y-5">
        <PaymentElement
          options={CARD_OPTIONS}
          onReady={() => setFields('ready')}
          onLoadError={() => setFields('failed')}
        />
        {fields === 'failed' && <Notice tone="error">{NOT_LOADED} Then reload this page.</Notice>}
        <Button
          type="submit"
          size="lg"
          icon="square-lock-02"
          fullWidth
          disabled={fields !== 'ready'}
          loading={isPaying}
        >
          {label}
        </Button>
      </div>
    </form>
  )
}
