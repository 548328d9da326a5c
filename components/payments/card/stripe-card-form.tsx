import { Elements } from '@stripe/react-stripe-js'
import { loadStripe } from '@stripe/stripe-js/pure'
import { useQuery } from '@tanstack/react-query'
import { RetryNotice } from '@/components/ui/retry-notice'
import { Skeleton } from '@/components/ui/skeleton'
import type { CardFormProps } from '@/lib/payments/card-form'
import tokens from '@/tailwind.config'
import { NOT_LOADED, StripeFields } from './stripe-fields'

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

export function StripeCardForm({ publishableKey, ...form }: CardFormProps & { publishableKey: string }) {
  const library = useQuery({
    queryKey: ['stripe', publishableKey],
    queryFn: () => loadStripe(publishableKey, { locale: 'en' }),
    staleTime: Infinity,
  })

  if (library.isPending) return <Skeleton className="h-52" />
  if (!library.data) return <RetryNotice onRetry={library.refetch}>{NOT_LOADED}</RetryNotice>
  return (
    <Elements
      stripe={library.data}
      options={{ clientSecret: form.clientSecret, locale: 'en', appearance: APPEARANCE }}
    >
      <StripeFields {...form} />
    </Elements>
  )
}
