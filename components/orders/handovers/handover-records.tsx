import clsx from 'clsx'
import { PhotoStrip } from '@/components/orders/evidence/photo-strip'
import { OrderSection } from '@/components/orders/order-section'
import { TimeStamp } from '@/components/orders/time-stamp'
import { Badge } from '@/components/ui/badge'
import { Icon } from '@/components/ui/icon'
import { Quotation } from '@/components/ui/quotation'
import type { Order } from '@/lib/api/contracts/orders'
import type { Handover } from '@/lib/api/contracts/orders-parts'
import { capitalise, handoverName, nameOf } from '@/lib/orders/wording'

function HandoverRecord({ order, handover }: { order: Order; handover: Handover }) {
  const { kind, by, at, checklist, serial_numbers: serials, note, photos } = handover
  const name = handoverName(order, kind)
  const missing = checklist.filter((item) => !item.is_present).length
  const listingName = (listingId: number) => order.listings.find(({ id }) => id === listingId)?.name

  return (
    <li className="space-y-3 py-4 text-sm first:pt-0 last:pb-0">
      <div className="flex items-start justify-between gap-4">
        <div className="min-w-0">
          <h3 className="font-semibold">
            {nameOf(order, by)} recorded the {name}
          </h3>
          <TimeStamp order={order} at={at} />
        </div>
        {checklist.length > 0 && (
          <Badge tone={missing > 0 ? 'warning' : 'success'}>
            {missing > 0 ? `${missing} missing` : 'All there'}
          </Badge>
        )}
      </div>
      <ul className="flex flex-wrap gap-x-5 gap-y-1.5 text-ink-soft empty:hidden">
        {checklist.map((item, index) => (
          <li
            key={index}
            className={clsx('flex gap-1.5 wrap-anywhere', !item.is_present && 'font-medium text-danger')}
          >
            <Icon
              name={item.is_present ? 'tick-02' : 'cancel-01'}
              className={clsx('mt-0.5 size-4 stroke-2', item.is_present && 'text-success')}
            />
            {item.name}
            {!item.is_present && ' (missing)'}
          </li>
        ))}
      </ul>
      {serials.map(({ listing_id: listingId, serial }, index) => (
        <p key={index} className="wrap-anywhere text-muted">
          {order.listings.length > 1 ? `${listingName(listingId)}, serial` : 'Serial'} number{' '}
          <span className="font-mono text-ink">{serial}</span>
        </p>
      ))}
      <Quotation text={note} />
      <PhotoStrip order={order} photos={photos} subject={capitalise(name)} />
    </li>
  )
}

export function HandoverRecords({ order }: { order: Order }) {
  if (order.handovers.length === 0) return null
  return (
    <OrderSection title="Handovers">
      <ol className="divide-y">
        {order.handovers.map((handover) => (
          <HandoverRecord key={handover.id} order={order} handover={handover} />
        ))}
      </ol>
    </OrderSection>
  )
}
