import { publicName } from '@/lib/accounts/account-rules'
import { formatDayRange, formatInstant } from '@/lib/calendar/format-day'
import type { Actor, Party } from '@/lib/orders/lifecycle'
import { formatCents, formatDollars, toDollars } from '@/lib/pricing/money'
import { deductionsFrom, ownerEarningsCents } from '@/lib/pricing/owner-earnings'
import { centsOf } from '@/lib/pricing/price'
import { fullName, getMember } from '@/server/accounts'
import type { Notification } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import { linesOf, type OrderLine, type StoredOrder } from '../order'
import { pickupOf } from '../pickup-details'

type Letter = Pick<Notification, 'subject' | 'paragraphs' | 'action'>

/** The words for one event: a note in the chat, and an e-mail to each party. */
export interface Notice {
  note: string
  renter: Letter
  owner: Letter
}

async function describeParty(db: Database, id: number) {
  const member = await getMember(db, id)
  const contact = [fullName(member), member.phone].filter(Boolean).join(', ')
  return {
    id,
    name: publicName(member.firstName, member.lastName),
    contact,
    isSuspended: member.suspendedAt !== null,
  }
}

export const describeLine = ({ name, quantity }: OrderLine) => (quantity > 1 ? `${quantity} × ${name}` : name)

export function describeLines(lines: OrderLine[]) {
  const [first, ...others] = lines.map(describeLine)
  return others.length > 0 ? `${first} and ${others.length} more` : `${first}`
}

/** An order in words. Days and times are those of the listing's place. */
export async function gatherFacts(db: Database, order: StoredOrder, by: Actor) {
  const { price, currency, dueAt, timeZone } = order
  const lines = await linesOf(db, [order.id])
  const renter = await describeParty(db, order.renterId)
  const owner = await describeParty(db, order.ownerId)
  const { rent, deposit, payable } = centsOf(price)
  const { depositCost } = deductionsFrom(rent, price, order)
  return {
    order,
    lines,
    by,
    renter,
    owner,
    /** Who did it, to open a sentence. */
    actor: by === 'renter' || by === 'owner' ? { renter, owner }[by].name : 'Our team',
    isStudio: lines.every(({ type }) => type === 'location'),
    money: (cents: number) => formatCents(cents, currency),
    time: (instant: Date) => formatInstant(instant, timeZone),
    items: describeLines(lines),
    dates: formatDayRange({ start: order.startDay, end: order.endDay }),
    deadline: dueAt && formatInstant(dueAt, timeZone),
    payable: formatDollars(toDollars(payable), currency),
    deposit: deposit > 0 ? formatDollars(toDollars(deposit), currency) : null,
    earnings: formatCents(ownerEarningsCents(price, order), currency),
    depositCost: depositCost > 0 ? formatCents(depositCost, currency) : null,
    pickup: pickupOf(lines),
  }
}

export type Facts = Awaited<ReturnType<typeof gatherFacts>>

export type Words = (facts: Facts) => Notice

/** A note names whoever acted, whose own e-mail says "You" instead. */
const toldTo = ({ by, actor }: Facts, party: Party, note: string) =>
  party === by && note.startsWith(`${actor} `) ? `You${note.slice(actor.length)}` : note

/** One piece of news for both parties, each with any further sentences that are for them alone. */
export function news(
  facts: Facts,
  headline: string,
  note: string,
  more: Partial<Record<Party, (string | false | null)[]>> = {},
): Notice {
  const letter = (party: Party) => ({
    subject: `${headline}: ${facts.items}`,
    paragraphs: [toldTo(facts, party, note), ...(more[party] ?? []).flatMap((sentence) => sentence || [])],
  })
  return { note, renter: letter('renter'), owner: letter('owner') }
}

export const toBoth = (sentence: string) => ({ renter: [sentence], owner: [sentence] })

/** A sentence for the party that did not act. */
export const toOther = ({ by }: Facts, sentence: string) => ({
  [by === 'owner' ? 'renter' : 'owner']: [sentence],
})
