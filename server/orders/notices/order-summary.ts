import type { Day } from '@/lib/calendar/day'
import { formatDay } from '@/lib/calendar/format-day'
import { formatTimeOfDay } from '@/lib/calendar/time-of-day'
import { zoneLabel } from '@/lib/calendar/zone-label'
import type { OrderStatus, Party } from '@/lib/orders/lifecycle'
import type { MailContent } from '@/server/platform/mail/mail-content'
import { describeLine, type Facts } from './notice'

/** Later, a cancellation or a claim may have changed who gets what, and the price would mislead. */
const PRICE_STANDS: OrderStatus[] = ['Pending', 'Accepted', 'PickedUp']

const when = (day: Day, time: string | null) =>
  time ? `${formatDay(day)}, ${formatTimeOfDay(time)}` : formatDay(day)

function priceRows({ order, payable, deposit, earnings }: Facts, party: Party): [string, string][] {
  if (!PRICE_STANDS.includes(order.status)) return []
  if (party === 'owner') return [['You earn', earnings]]
  return [['Total', deposit ? `${payable}\nincludes a ${deposit} deposit` : payable]]
}

export function orderSummary(facts: Facts, party: Party): MailContent['summary'] {
  const { order, lines, isStudio, owner, renter } = facts
  return {
    title: `Order ${order.number}`,
    items: lines.map(describeLine),
    rows: [
      [isStudio ? 'Check-in' : 'Pickup', when(order.startDay, order.pickupTime)],
      [isStudio ? 'Check-out' : 'Return', when(order.endDay, order.returnTime)],
      party === 'renter' ? ['Owner', owner.name] : ['Renter', renter.name],
      ...priceRows(facts, party),
    ],
    note: `Dates and times are in ${zoneLabel(order.timeZone)}.`,
  }
}
