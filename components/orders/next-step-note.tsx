import clsx from 'clsx'
import { Icon } from '@/components/ui/icon'
import { Spinner } from '@/components/ui/spinner'
import type { Order } from '@/lib/api/contracts/orders'
import { nextStep } from '@/lib/orders/next-step'
import { nameOf } from '@/lib/orders/wording'

const keepTimesWhole = (sentence: string) => sentence.replace(/(\d) ([ap]m)\b/g, '$1\u00a0$2')

export function NextStepNote({ order, isLarge }: { order: Order; isLarge?: boolean }) {
  const { sentence, isYourTurn } = nextStep(order)
  const ending = order.events.findLast(({ type }) => type === 'Declined' || type === 'Canceled')
  return (
    <div
      className={clsx(
        'flex gap-3',
        isLarge ? 'rounded-card border border-current/15 p-4 sm:p-6' : 'rounded-control px-4 py-3',
        isYourTurn ? 'bg-warning-soft text-warning' : 'bg-sunken text-muted',
      )}
    >
      {order.is_capturing ? <Spinner /> : <Icon name={isYourTurn ? 'clock-01' : 'information-circle'} />}
      <div className="min-w-0 space-y-1">
        {isLarge && (
          <h2 className="text-sm font-semibold">{isYourTurn ? 'Your next step' : 'Where things stand'}</h2>
        )}
        <p
          aria-live="polite"
          className={clsx('text-pretty text-ink', isLarge ? 'font-semibold sm:text-subheading' : 'text-sm')}
        >
          {keepTimesWhole(sentence)}
        </p>
        {ending?.message && ending.by !== 'system' && (
          <p
            className={clsx(
              'text-sm wrap-anywhere text-ink-soft',
              isLarge ? 'whitespace-pre-line' : 'line-clamp-2',
            )}
          >
            {nameOf(order, ending.by)} wrote: “{ending.message}”
          </p>
        )}
      </div>
    </div>
  )
}
