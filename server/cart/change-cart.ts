import type { DayRange } from '@/lib/calendar/day'
import { rentalDatesProblem } from '@/lib/calendar/rental-dates'
import { LIMITS } from '@/lib/site/limits'
import type { Member } from '@/server/accounts'
import type { Listing } from '@/server/listings'
import { carryOutMovesNow } from '@/server/payments'
import type { Database } from '@/server/platform/database/database'
import { invalid, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { endCheckout } from './group-checkout'
import { costsTooMuch, TOTAL_TOO_HIGH } from './find-problems'
import { calendarRulesOf, findGroup, lockCart, readGroups, type Group } from './group'

interface OpenCart {
  tx: Database
  groups: Group[]
  /** Call it before changing a group, so that no payment for the group as it was can make an order. */
  cancelCheckout: (group: Group) => Promise<void>
}

/** Runs a change under the cart's lock, then tells the provider of the intents that it cancelled. */
export async function changeCart<Result>(
  runtime: Runtime,
  renter: Member,
  change: (cart: OpenCart) => Promise<Result>,
) {
  const cancelled: string[] = []
  const result = await runtime.db.transaction(async (tx) => {
    async function cancelCheckout({ id, checkout }: Group) {
      if (!checkout) return
      await endCheckout(runtime, tx, checkout.paymentId, 'Your cart changed after this checkout began')
      cancelled.push(id)
    }
    await lockCart(tx, renter.id)
    return change({ tx, groups: await readGroups(tx, renter), cancelCheckout })
  })
  for (const groupId of cancelled) await carryOutMovesNow(runtime, groupId)
  return result
}

export function requireGroup(groups: Group[], id: string) {
  const group = groups.find((candidate) => candidate.id === id.toLowerCase())
  if (!group) throw notFound('This order')
  return group
}

export const hasDates = ({ range }: Group, { start, end }: DayRange) =>
  range.start === start && range.end === end

/** One owner and one date range make a group, but a studio that charges every day shares with nothing else. */
export function belongsIn(group: Group, listing: Listing, range: DayRange) {
  const canShare = (other: Listing) =>
    other.id === listing.id || !(other.chargeEveryDay || listing.chargeEveryDay)
  return (
    group.owner.id === listing.ownerId &&
    hasDates(group, range) &&
    group.lines.every((line) => canShare(line.listing))
  )
}

/** Throws, and so undoes the change, when the group now breaks a rule. Stock is checkout's to judge. */
export async function requireWithinRules({ clock }: Runtime, tx: Database, renter: Member, id: string) {
  const group = await findGroup(tx, renter, id)
  if (!group) throw notFound('This order')

  const datesProblem = rentalDatesProblem(group.range, calendarRulesOf(group, clock.now()))
  if (datesProblem) throw invalid('start_date', datesProblem)
  if (group.lines.length > LIMITS.cartGroupLines) {
    throw invalid('listing_id', `An order can have at most ${LIMITS.cartGroupLines} listings`)
  }
  if (costsTooMuch(group, clock.now())) throw invalid('total', TOTAL_TOO_HIGH)
}
