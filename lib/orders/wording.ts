import type { Order } from '@/lib/api/contracts/orders'
import { todayIn } from '@/lib/calendar/day'
import { addMs } from '@/lib/calendar/durations'
import { formatDay, formatInstant } from '@/lib/calendar/format-day'
import { zoneLabel } from '@/lib/calendar/zone-label'
import { nameOfHandover, type HandoverKind } from './handovers'
import type { Actor } from './lifecycle'

export const otherParty = (order: Order) => (order.role === 'owner' ? order.tenant : order.lessor)

export const isForStudio = (order: Order) => order.listings.every(({ type }) => type === 'location')

/** As the subject of a sentence, told to the order's reader. */
export function nameOf(order: Order, actor: Actor) {
  if (actor === order.role) return 'You'
  return actor === 'renter' || actor === 'owner' ? otherParty(order).name : 'Our team'
}

export const handoverName = (order: Order, kind: HandoverKind) => nameOfHandover(kind, isForStudio(order))

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1)

export const zoneName = (order: Order) => zoneLabel(order.time_zone)

/** "Wed 3 Mar 2027, 11:00 am (Perth time)". Midnight is the end of the day before, since "12:00 am" is misread by a day. */
export function formatDeadline(order: Order, instant: string) {
  const deadline = new Date(instant)
  const dayBefore = todayIn(order.time_zone, addMs(deadline, -1))
  const isMidnight = dayBefore !== todayIn(order.time_zone, deadline)
  const when = isMidnight ? `the end of ${formatDay(dayBefore)}` : formatInstant(deadline, order.time_zone)
  return `${when} (${zoneName(order)})`
}
