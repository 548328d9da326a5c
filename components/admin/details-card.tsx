import type { ReactNode } from 'react'
import { OrderSection } from '@/components/orders/order-section'

type DetailsCardProps = { title?: string; details: Record<string, ReactNode> }

/** An empty detail is left out. */
export function DetailsCard({ title = 'Details', details }: DetailsCardProps) {
  return (
    <OrderSection title={title}>
      <dl className="space-y-3 text-sm">
        {Object.entries(details)
          .filter(([, value]) => Boolean(value))
          .map(([label, value]) => (
            <div key={label}>
              <dt className="text-xs text-muted">{label}</dt>
              <dd className="mt-0.5 font-medium wrap-anywhere">{value}</dd>
            </div>
          ))}
      </dl>
    </OrderSection>
  )
}
