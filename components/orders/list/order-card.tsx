import { useId } from 'react'
import { LinePicture } from '@/components/cart/line-picture'
import { RentalDates } from '@/components/cart/rental-dates'
import { NextStepNote } from '@/components/orders/next-step-note'
import { OrderBadges } from '@/components/orders/order-badges'
import { OrderContact } from '@/components/orders/order-contact'
import { OrderTitle } from '@/components/orders/order-title'
import { TransitionButtons } from '@/components/orders/transitions/transition-buttons'
import { AppLink } from '@/components/ui/app-link'
import { Avatar } from '@/components/ui/avatar'
import { ButtonLink } from '@/components/ui/button-link'
import { Card } from '@/components/ui/card'
import { useWatchCapture } from '@/hooks/orders/use-take-action'
import type { Order } from '@/lib/api/contracts/orders'
import { nextStep } from '@/lib/orders/next-step'
import { otherParty } from '@/lib/orders/wording'
import { routes } from '@/lib/routes/routes'
import { OrderAmount } from './order-amount'

/** A request is answered here. Everything later happens on the order's page. */
export function OrderCard({ order }: { order: Order }) {
  const titleId = useId()
  useWatchCapture(order)
  const other = otherParty(order)
  const href = routes.order(order.role, order.order_id)
  const isRequest = order.status === 'Pending'

  return (
    <Card as="article" aria-labelledby={titleId} className="overflow-hidden p-0">
      <div className="flex flex-col gap-4 p-4 sm:p-6">
        <div className="relative flex gap-4 sm:gap-5">
          <LinePicture photo={order.listings[0]?.photo ?? null} className="w-20 sm:w-40" />
          <div className="flex min-w-0 flex-1 justify-between gap-x-6 gap-y-2 max-sm:flex-col">
            <div className="min-w-0 space-y-1.5">
              <OrderBadges order={order} />
              <h2 id={titleId} className="font-semibold wrap-anywhere sm:text-subheading">
                <AppLink
                  href={href}
                  className="line-clamp-3 underline-offset-4 after:absolute after:inset-0 hover:underline"
                >
                  <OrderTitle order={order} />
                </AppLink>
              </h2>
              <RentalDates rental={order} className="text-ink-soft" />
              <p className="-ml-0.5 flex items-center gap-1.5 text-sm text-ink-soft">
                <Avatar name={other.name} src={other.avatar} size="xs" />
                <span className="truncate">
                  {order.role === 'owner' ? 'For' : 'From'} {other.name}
                </span>
              </p>
            </div>
            <OrderAmount order={order} />
          </div>
        </div>
        <NextStepNote order={order} />
        {['Pending', 'Accepted', 'PickedUp'].includes(order.status) && <OrderContact order={order} />}
      </div>

      <div className="flex flex-wrap items-center justify-between gap-2 border-t px-4 py-3 sm:px-6">
        <div className="flex gap-2 empty:hidden max-sm:w-full max-sm:*:flex-1">
          {isRequest && <TransitionButtons order={order} size="sm" />}
        </div>
        <div className="flex grow justify-between gap-2 sm:justify-end">
          <ButtonLink
            href={routes.chat(order.chat_id)}
            variant="ghost"
            size="sm"
            icon="bubble-chat"
            className="-ml-2"
          >
            Message<span className="sr-only"> {other.name}</span>
          </ButtonLink>
          <ButtonLink
            href={href}
            size="sm"
            variant={nextStep(order).isYourTurn && !isRequest ? 'primary' : 'secondary'}
          >
            View order
          </ButtonLink>
        </div>
      </div>
    </Card>
  )
}
