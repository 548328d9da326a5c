import type { Order } from '@/lib/api/contracts/orders'
import { formatInstant } from '@/lib/calendar/format-day'
import type { HandoverKind } from './handovers'
import type { Actor } from './lifecycle'

export const otherParty = (order: Order) => (order.role === 'owner' ? order.tenant : order.lessor)

export const isForStudio = (order: Order) => order.listings.every(({ type }) => type === 'location')

/** As the subject of a sentence, told to the order's reader. */
export function nameOf(order: Order, actor: Actor) {
  if (actor === order.role) return 'You'
  return actor === 'renter' || actor === 'owner' ? otherParty(order).name : 'Our team'
}

const STUDIO_HANDOVERS = { pickup: 'check-in', return: 'check-out' }

export const handoverName = (order: Order, kind: HandoverKind) =>
  isForStudio(order) ? STUDIO_HANDOVERS[kind] : kind

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1)

/** "Perth time" */
export const zoneName = ({ time_zone: zone }: Order) =>
  `${zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' ')} time`

/** "Wed 3 Mar 2027, 11:00 am (Perth time)" */
export const formatDeadline = (order: Order, instant: string) =>
  `${formatInstant(instant, order.time_zone)} (${zoneName(order)})`
