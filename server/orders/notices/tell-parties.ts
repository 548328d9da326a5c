import type { OrderEvent } from '@/lib/orders/events'
import type { Party } from '@/lib/orders/lifecycle'
import { routes } from '@/lib/routes/routes'
import { notifyMember, type Notification } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { EVENT_DELIVERY } from './event-delivery'
import type { Facts, Notice } from './notice'
import { orderCalendar } from './order-calendar'
import { orderSummary } from './order-summary'

const LINK_LABELS = { renter: 'See your rental', owner: 'See your lending' }

/** Sends one party a letter about an order, with its summary and a link to it. */
export function tellParty(runtime: Runtime, tx: Database, facts: Facts, party: Party, letter: Notification) {
  return notifyMember(runtime, tx, facts[party].id, {
    ...letter,
    // The summary names the items.
    heading: letter.subject.replace(`: ${facts.items}`, ''),
    action: letter.action ?? { label: LINK_LABELS[party], path: routes.order(party, facts.order.id) },
    summary: orderSummary(facts, party),
  })
}

/** Both get an e-mail. Whoever acted needs no text message, nor their own words back. */
export async function tellParties(
  runtime: Runtime,
  tx: Database,
  facts: Facts,
  { type, notice, message }: { type: OrderEvent; notice: Notice; message: string | null },
) {
  const { order, lines, by, actor } = facts
  const { topic, sms, attachesCalendar, isReminder } = EVENT_DELIVERY[type]

  for (const party of ['renter', 'owner'] as const) {
    const entry = { order, lines, party, otherName: facts[party === 'renter' ? 'owner' : 'renter'].name }
    await tellParty(runtime, tx, facts, party, {
      ...notice[party],
      topic,
      isUrgent: by === 'renter' || by === 'owner',
      staleKey: isReminder && order.id,
      calendar: attachesCalendar && orderCalendar(runtime, [entry], 'attachment'),
      ...(party !== by && {
        sms: sms?.(facts, party) ?? notice.note,
        quote: message ? { author: actor, text: message } : undefined,
      }),
    })
  }
}
