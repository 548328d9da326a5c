import ical, { ICalCalendarMethod, ICalEventStatus, type ICalEventData } from 'ical-generator'
import { OWN_EVENT_SUFFIX } from '@/lib/calendar-sync/sync'
import { addDays, type Day } from '@/lib/calendar/day'
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '@/lib/calendar/durations'
import type { Party } from '@/lib/orders/lifecycle'
import { routes } from '@/lib/routes/routes'
import { BRAND_NAME } from '@/lib/site/brand'
import type { Runtime } from '@/server/platform/runtime'
import type { OrderLine, StoredOrder } from '../order'
import { pickupOf } from '../pickup-details'
import { describeLines } from './notice'

interface Entry {
  order: StoredOrder
  lines: OrderLine[]
  /** Whose calendar it is. */
  party: Party
  otherName: string
}

const utcMidnight = (day: Day) => new Date(`${day}T00:00:00Z`)

function eventOf({ config, clock }: Runtime, { order, lines, party, otherName }: Entry): ICalEventData {
  const isRequest = order.status === 'Pending'
  const items = describeLines(lines)
  const deal = party === 'renter' ? `Renting ${items} from ${otherName}` : `Lending ${items} to ${otherName}`
  const url = config.siteUrl + routes.order(party, order.id)
  const pickup = isRequest ? undefined : pickupOf(lines)
  return {
    id: order.id + OWN_EVENT_SUFFIX,
    // It must grow for a calendar to take a later copy of the event over an earlier one.
    sequence: Math.max(0, Math.floor((clock.now().getTime() - order.createdAt.getTime()) / MINUTE_MS)),
    stamp: clock.now(),
    allDay: true,
    start: utcMidnight(order.startDay),
    // An all-day event ends on the morning after its last day.
    end: utcMidnight(addDays(order.endDay, 1)),
    status: isRequest ? ICalEventStatus.TENTATIVE : ICalEventStatus.CONFIRMED,
    summary: isRequest ? `Requested: ${deal}` : deal,
    location: pickup?.pickup_address,
    description: [
      `Order ${order.number}`,
      pickup?.pickup_hours && `Pickup hours: ${pickup.pickup_hours}`,
      url,
    ]
      .filter(Boolean)
      .join('\n'),
    url,
  }
}

/** Orders as an iCalendar file. A feed is named, which in an attachment would make Outlook open a new calendar. */
export function orderCalendar(runtime: Runtime, entries: Entry[], use: 'attachment' | 'feed') {
  const calendar = ical({
    prodId: { company: BRAND_NAME, product: 'Rentals', language: 'EN' },
    method: ICalCalendarMethod.PUBLISH,
    ...(use === 'feed' && { name: BRAND_NAME, ttl: HOUR_MS / SECOND_MS }),
    events: entries.map((entry) => eventOf(runtime, entry)),
  })
  return `${calendar.toString()}\r\n`
}
