import clsx from 'clsx'
import { Icon } from '@/components/ui/icon'
import { Spinner } from '@/components/ui/spinner'
import type { Order } from '@/lib/api/contracts/orders'
import { nextStep, otherParty } from '@/lib/order/next-step'

export function NextStepNote({ order, now }: { order: Order; now: Date }) {
  const { sentence, isYourTurn } = nextStep(order, now)
  const latest = order.events.at(-1)
  return (
    <div
      className={clsx(
        'flex gap-3 rounded-control px-4 py-3 text-sm',
        isYourTurn ? 'bg-warning-soft text-warning' : 'bg-sunken text-muted',
      )}
    >
      {order.is_capturing ? <Spinner /> : <Icon name={isYourTurn ? 'clock-01' : 'information-circle'} />}
      <div className="min-w-0 text-ink">
        <p aria-live="polite">{sentence}</p>
        {latest?.message && ['renter', 'owner'].includes(latest.by) && (
          <p className="mt-1 wrap-anywhere whitespace-pre-line text-ink-soft">
            {latest.by === order.role ? 'You' : otherParty(order).name} wrote: “{latest.message}”
          </p>
        )}
      </div>
    </div>
  )
}
