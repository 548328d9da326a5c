import { rentalDatesProblem } from '@/lib/calendar/rental-dates'
import { formatDollars, toCents } from '@/lib/pricing/money'
import { centsOf } from '@/lib/pricing/price'
import { LIMITS } from '@/lib/site/limits'
import { findShortagesOfEach, type Shortage } from '@/server/availability'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { BLOCK_PROBLEMS, blocksOnRequests, type BlockedBy } from './member-blocks'
import { calendarRulesOf, priceGroup, unitsOf, type Group, type Line } from './group'
import { REQUIREMENT_PROBLEMS, unmetRequirement } from './renter-requirements'

const MOST_PAYABLE = formatDollars(LIMITS.payableDollars, 'aud')

export const TOTAL_TOO_HIGH = `Total must be no more than ${MOST_PAYABLE}`
export const AMOUNT_TOO_HIGH = `Amount must be no more than ${MOST_PAYABLE}`

export const costsTooMuch = (group: Group, now: Date) =>
  centsOf(priceGroup(group, now)).payable > toCents(LIMITS.payableDollars)

export interface CheckedGroup extends Group {
  /** Why the group cannot be paid for now. */
  problem: string | null
  blockedBy: BlockedBy | null
  lineProblems: (string | null)[]
  /** Its dates are the problem, and nothing else is. */
  needsOtherDates: boolean
}

function listingProblem({ lines }: Group, { listing, quantity }: Line) {
  if (listing.status !== 'public') return 'No longer listed'
  if (listing.chargeEveryDay && lines.length > 1) return 'Now booked on its own: remove it and add it again'
  return quantity > listing.quantity ? `The owner now has only ${listing.quantity}` : null
}

function shortageProblem(shortages: Shortage[], { listing }: Line) {
  const shortage = shortages.find(({ listingId }) => listingId === listing.id)
  if (!shortage) return null
  if (shortage.isBlocked) return 'The owner has blocked one or more of these dates'
  return shortage.free === 0
    ? 'Already booked on these dates'
    : `Only ${shortage.free} available on these dates`
}

function checkGroup(
  group: Group,
  shortages: Shortage[],
  blockedBy: BlockedBy | null,
  now: Date,
): CheckedGroup {
  const { lines } = group
  const lineProblems = lines.map((line) => listingProblem(group, line) ?? shortageProblem(shortages, line))
  const index = lineProblems.findIndex(Boolean)
  const line = lines[index]

  const datesProblem = rentalDatesProblem(group.range, calendarRulesOf(group, now))
  const firstLineProblem = line && `${line.listing.name} — ${lineProblems[index]}`
  const priceProblem = costsTooMuch(group, now) ? TOTAL_TOO_HIGH : null
  const unmet = unmetRequirement(group)
  const renterProblem = blockedBy ? BLOCK_PROBLEMS[blockedBy] : unmet && REQUIREMENT_PROBLEMS[unmet]
  const problem = renterProblem ?? datesProblem ?? firstLineProblem ?? priceProblem
  const isBeyondDates =
    renterProblem !== null || priceProblem !== null || lines.some((each) => listingProblem(group, each))
  return { ...group, lineProblems, problem, blockedBy, needsOtherDates: problem !== null && !isBeyondDates }
}

/** Takes one renter's groups. The cart shows what this finds, and checkout refuses it. A group's own hold does not count against it. */
export async function findProblems(runtime: Runtime, db: Database, groups: Group[]) {
  const wishes = groups.map((group) => ({ ...unitsOf(group), ignoreHolderId: group.id }))
  const shortages = await findShortagesOfEach(runtime, db, wishes)
  const blocks = groups[0] && (await blocksOnRequests(db, groups[0].renter.id))
  return groups.map((group, index) =>
    checkGroup(group, shortages[index] ?? [], blocks?.get(group.owner.id) ?? null, runtime.clock.now()),
  )
}
