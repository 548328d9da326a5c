import { formatDay } from '@/lib/calendar/format-day'
import { nameOfHandover, type HandoverKind } from '@/lib/orders/handovers'
import { countOf } from '@/lib/text/count-of'
import type { ThreatenedRental } from '../handovers/threatened-rentals'
import { lateDays, OVERDUE_REFERRAL_DAYS, suggestedLateCents } from '../overdue'
import { news, toBoth, toOther, type Facts, type Words } from './notice'

const nameOf = (kind: HandoverKind, { isStudio }: Facts) => nameOfHandover(kind, isStudio)

const claimWindow = ({ deadline }: Facts) =>
  toBoth(`Confirm that all is well, or report a problem by ${deadline}, when the rental completes by itself.`)

export const pickedUp: Words = (facts) => {
  const { actor, items, order, isStudio } = facts
  const note = `${actor} confirmed the ${nameOf('pickup', facts)} for ${items}, due back on ${formatDay(order.endDay)}.`
  const more = toOther(facts, 'Add your own record and photos. If this is not right, report a problem now.')
  return news(facts, isStudio ? 'Checked in' : 'Picked up', note, more)
}

export const returned: Words = (facts) => {
  const { by, actor, items, order, isStudio } = facts
  const late = lateDays(order.endDay, order.returnedDay ?? order.endDay)
  const lateness = late > 0 ? `, ${countOf(late, 'day')} late` : ''
  const note =
    by === 'system'
      ? `The return day for ${items} has ended. Nobody recorded a handover, so we take it as handed back.`
      : `${actor} confirmed the ${nameOf('return', facts)} for ${items}${lateness}.`
  return news(facts, isStudio ? 'Checked out' : 'Returned', note, claimWindow(facts))
}

export const handoverRecorded =
  (kind: HandoverKind): Words =>
  (facts) => {
    const note = `${facts.actor} added a record of the ${nameOf(kind, facts)} for ${facts.items}.`
    return news(facts, 'Handover recorded', note, facts.order.status === 'Returned' ? claimWindow(facts) : {})
  }

export const overdue =
  (days: number, threatened: ThreatenedRental | undefined): Words =>
  (facts) => {
    const { items, order, owner, money } = facts
    const charge = money(suggestedLateCents(order.price, 1))
    const note = `${items} was due back on ${formatDay(order.endDay)} and is ${countOf(days, 'day')} overdue.`
    return news(facts, 'Overdue', note, {
      renter: [
        `Hand it back to ${owner.name} now, or propose a new return date. Each late day may cost you ${charge}.`,
      ],
      owner: [
        threatened
          ? `Your next rental of ${threatened.listingName} starts on ${formatDay(threatened.startDay)}.`
          : null,
        `If it is back, confirm the return. If not, you can make a claim, and our team steps in at ${OVERDUE_REFERRAL_DAYS} days overdue.`,
      ],
    })
  }
