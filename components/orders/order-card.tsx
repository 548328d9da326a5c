import clsx from 'clsx'
import { useId, useState } from 'react'
import { LinePicture } from '@/components/cart/line-picture'
import { RentalDates } from '@/components/cart/rental-dates'
import { Avatar } from '@/components/ui/avatar'
import { Button } from '@/components/ui/button'
import { ButtonLink } from '@/components/ui/button-link'
import { Card } from '@/components/ui/card'
import { Icon } from '@/components/ui/icon'
import { useWatchCapture } from '@/hooks/orders/use-move-order'
import type { Order } from '@/lib/api/contracts/orders'
import { otherParty } from '@/lib/order/next-step'
import { routes } from '@/lib/routes'
import { NextStepNote } from './next-step-note'
import { OrderActions } from './order-actions'
import { OrderAmount } from './order-amount'
import { OrderContact } from './order-contact'
import { OrderDetails } from './order-details'
import { StatusBadge } from './status-badge'

export function OrderCard({ order, now }: { order: Order; now: Date }) {
  const titleId = useId()
  const [showsDetails, setShowsDetails] = useState(false)
  useWatchCapture(order)
  const other = otherParty(order)
  const [first, ...rest] = order.listings

  return (
    <Card as="article" aria-labelledby={titleId} className="overflow-hidden p-0">
      <div className="space-y-4 p-4 sm:p-6">
        <div className="flex gap-4 sm:gap-5">
          <LinePicture photo={first?.photo ?? null} className="w-20 sm:w-40" />
          <div className="flex min-w-0 flex-1 justify-between gap-x-6 gap-y-2 max-sm:flex-col">
            <div className="min-w-0 space-y-1.5">
              <StatusBadge status={order.status} />
              <h2 id={titleId} className="font-semibold wrap-anywhere sm:text-subheading">
                {first && first.quantity > 1 && `${first.quantity} × `}
                {first?.name}
                {rest.length > 0 && <span className="font-normal text-muted"> and {rest.length} more</span>}
              </h2>
              <RentalDates rental={order} className="text-ink-soft" />
              <p className="-ml-0.5 flex items-center gap-1.5 text-sm text-ink-soft">
                <Avatar name={other.name} src={other.avatar} size="xs" />
                {order.role === 'owner' ? 'For' : 'From'} {other.name}
              </p>
            </div>
            <OrderAmount order={order} />
          </div>
        </div>
        <NextStepNote order={order} now={now} />
        {order.contact && <OrderContact contact={order.contact} role={order.role} />}
      </div>

      <div className="flex flex-wrap items-center justify-between gap-2 border-t px-4 py-3 sm:px-6">
        <div className="flex gap-3 empty:hidden max-sm:w-full max-sm:*:flex-1">
          <OrderActions order={order} />
        </div>
        <div className="-mx-2 flex grow justify-between sm:justify-end">
          <ButtonLink href={routes.chat(order.chat_id)} variant="ghost" size="sm" icon="bubble-chat">
            Message<span className="sr-only"> {other.name}</span>
          </ButtonLink>
          <Button
            variant="ghost"
            size="sm"
            aria-expanded={showsDetails}
            onClick={() => setShowsDetails(!showsDetails)}
          >
            Price details
            <Icon
              name="arrow-down-01"
              className={clsx('size-4 transition-transform', showsDetails && 'rotate-180')}
            />
          </Button>
        </div>
      </div>
      {showsDetails && <OrderDetails order={order} />}
    </Card>
  )
}
