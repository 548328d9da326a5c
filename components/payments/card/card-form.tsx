import { lazy, Suspense } from 'react'
import { Notice } from '@/components/ui/notice'
import { Skeleton } from '@/components/ui/skeleton'
import { useSettings } from '@/hooks/ui/app-context'
import type { CardFormProps } from '@/lib/payments/card-form'
import { SandboxCardForm } from './sandbox-card-form'

const StripeCardForm = lazy(async () => ({ default: (await import('./stripe-card-form')).StripeCardForm }))

export function CardForm(props: CardFormProps) {
  const { stripePublishableKey, isDemo } = useSettings()
  if (stripePublishableKey) {
    return (
      <Suspense fallback={<Skeleton className="h-52" />}>
        <StripeCardForm publishableKey={stripePublishableKey} {...props} />
      </Suspense>
    )
  }
  if (isDemo) return <SandboxCardForm {...props} />
  return <Notice tone="error">A card payment provider publishable key is required</Notice>
}
