import { formatDay } from '@/lib/calendar/format-day'
import type { Party } from '@/lib/orders/lifecycle'
import type { Notification } from '@/server/notifications'
import type { Facts } from './notice'

export type ReminderWords = (facts: Facts) => Partial<Record<Party, Notification>>

const RECORD_IT = 'When you meet, go through the checklist together and take photos. They protect you both.'

const whereToMeet = ({ owner, pickup }: Facts) =>
  [
    `Owner: ${owner.contact}`,
    pickup.pickup_address && `Address: ${pickup.pickup_address}`,
    pickup.pickup_hours && `Hours: ${pickup.pickup_hours}`,
  ]
    .filter(Boolean)
    .join('\n')

export const aboutToExpire: ReminderWords = ({ renter, items, dates, deadline, earnings }) => ({
  owner: {
    subject: `Request about to expire: ${items}`,
    paragraphs: [
      `${renter.name} is still waiting to hear about ${items} for ${dates}. You would earn ${earnings}.`,
      `Accept or decline by ${deadline}. A request that expires lowers your acceptance rate.`,
    ],
    sms: `${renter.name}’s request for ${items} expires ${deadline}. Accept or decline it.`,
  },
})

export const pickupTomorrow: ReminderWords = (facts) => {
  const { order, items, isStudio, owner, renter } = facts
  const subject = `${isStudio ? 'Check-in' : 'Pickup'} tomorrow: ${items}`
  const when = `tomorrow, ${formatDay(order.startDay)}`
  const toRenter = isStudio
    ? `You check in to ${items} ${when}.`
    : `You pick up ${items} from ${owner.name} ${when}.`
  const toOwner = `${renter.name} ${isStudio ? 'checks in to' : 'picks up'} ${items} ${when}.`
  return {
    renter: { subject, paragraphs: [toRenter, whereToMeet(facts), RECORD_IT], sms: toRenter },
    owner: { subject, paragraphs: [toOwner, `Renter: ${renter.contact}`, RECORD_IT], sms: toOwner },
  }
}

export const returnTomorrow: ReminderWords = (facts) => {
  const { order, items, isStudio, owner, renter } = facts
  const subject = `${isStudio ? 'Check-out' : 'Return'} tomorrow: ${items}`
  const when = `tomorrow, ${formatDay(order.endDay)}`
  const toRenter = isStudio
    ? `You check out of ${items} ${when}.`
    : `${items} is due back with ${owner.name} ${when}.`
  const toOwner = `${renter.name} ${isStudio ? 'checks out of' : 'returns'} ${items} ${when}.`
  const longer = 'Need longer? Propose a new return date before then, as late days can be charged.'
  return {
    renter: { subject, paragraphs: [toRenter, whereToMeet(facts), longer], sms: toRenter },
    owner: { subject, paragraphs: [toOwner, `Renter: ${renter.contact}`, RECORD_IT], sms: toOwner },
  }
}
