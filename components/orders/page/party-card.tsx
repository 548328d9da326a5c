import { OrderContact } from '@/components/orders/order-contact'
import { OrderSection } from '@/components/orders/order-section'
import { Avatar } from '@/components/ui/avatar'
import { ButtonLink } from '@/components/ui/button-link'
import { Quotation } from '@/components/ui/quotation'
import type { Order } from '@/lib/api/contracts/orders'
import { hasFallenThrough } from '@/lib/orders/statuses'
import { capitalise, handoverName, otherParty } from '@/lib/orders/wording'
import { routes } from '@/lib/routes/routes'

function titleOf(order: Order) {
  if (hasFallenThrough(order)) return order.role === 'owner' ? 'The renter' : 'The owner'
  return `${capitalise(handoverName(order, 'pickup'))} and ${handoverName(order, 'return')}`
}

export function PartyCard({ order }: { order: Order }) {
  const other = otherParty(order)
  return (
    <OrderSection title={titleOf(order)}>
      <div className="flex items-center gap-3">
        <Avatar name={other.name} src={other.avatar} />
        <div className="min-w-0 flex-1">
          <p className="truncate font-semibold">{other.name}</p>
          <p className="text-xs text-muted">
            {other.is_stripe_verified ? 'Identity verified' : `Joined in ${other.register_year}`}
          </p>
        </div>
        <ButtonLink href={routes.chat(order.chat_id)} variant="secondary" size="sm" icon="bubble-chat">
          Message<span className="sr-only"> {other.name}</span>
        </ButtonLink>
      </div>
      <OrderContact order={order} />
      {order.preferences.note && (
        <div className="space-y-1">
          <h3 className="text-xs text-muted">
            {order.role === 'renter' ? 'Your note' : `Note from ${other.name}`}
          </h3>
          <Quotation text={order.preferences.note} />
        </div>
      )}
      {order.status === 'Pending' && (
        <p className="text-sm text-muted">
          Phone numbers and the address are shared once the request is accepted.
        </p>
      )}
    </OrderSection>
  )
}
