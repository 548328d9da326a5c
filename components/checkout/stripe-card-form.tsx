import { Elements, PaymentElement, useElements, useStripe } from '@stripe/react-stripe-js'
import { loadStripe } from '@stripe/stripe-js/pure'
import { useQuery } from '@tanstack/react-query'
import { useState, type SubmitEvent } from 'react'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { Skeleton } from '@/components/ui/skeleton'
import { PAYMENT_FAILED, type CardFormProps } from '@/hooks/checkout/use-payment'
import tokens from '@/tailwind.config'

const { colors, borderRadius } = tokens.theme.extend

/** Stripe's fields are in a frame, out of reach of our style sheet. */
const APPEARANCE = {
  variables: {
    colorPrimary: colors.accent.DEFAULT,
    colorText: colors.ink.DEFAULT,
    colorDanger: colors.danger.DEFAULT,
    borderRadius: borderRadius.control,
  },
}

const NOT_LOADED = 'The card form could not be loaded. Check your connection.'

export function StripeCardForm({ publishableKey, ...form }: CardFormProps & { publishableKey: string }) {
  const library = useQuery({
    queryKey: ['stripe', publishableKey],
    queryFn: () => loadStripe(publishableKey, { locale: 'en' }),
    staleTime: Infinity,
  })

  if (library.isPending) return <Skeleton className="h-52" />
  if (!library.data) {
    const retry = (
      <Button variant="secondary" size="sm" onClick={() => library.refetch()}>
        Try again
      </Button>
    )
    return (
      <Notice tone="error" action={retry}>
        {NOT_LOADED}
      </Notice>
    )
  }
  return (
    <Elements stripe={library.data} options={{ clientSecret: form.clientSecret, appearance: APPEARANCE }}>
      <CardFields {...form} />
    </Elements>
  )
}

function CardFields({ label, isPaying, onPay }: CardFormProps) {
  const stripe = useStripe()
  const elements = useElements()
  const [fields, setFields] = useState<'loading' | 'ready' | 'failed'>('loading')

  function submit(event: SubmitEvent) {
    event.preventDefault()
    if (!stripe || !elements) return
    onPay(async () => {
      const { error, paymentIntent } = await stripe.confirmPayment({
        elements,
        confirmParams: { return_url: location.origin + location.pathname },
        redirect: 'if_required',
      })
      if (!error) return { intentId: paymentIntent.id }
      if (error.payment_intent?.status === 'requires_capture') return { intentId: error.payment_intent.id }
      // Stripe words only these failures for the cardholder.
      const isForCardholder =
        ['card_error', 'validation_error'].includes(error.type) ||
        error.code === 'payment_intent_authentication_failure'
      return { refusal: (isForCardholder && error.message) || PAYMENT_FAILED }
    })
  }

  return (
    <form onSubmit={submit} className="space-y-5">
      <PaymentElement onReady={() => setFields('ready')} onLoadError={() => setFields('failed')} />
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
    </form>
  )
}
