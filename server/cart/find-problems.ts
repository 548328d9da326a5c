import { rentalDatesProblem } from '@/lib/calendar/rental-dates'
import { LIMITS } from '@/lib/limits'
import { formatDollars } from '@/lib/money'
import { findShortages } from '@/server/availability'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { calendarRulesOf, priceGroup, unitsOf, type Group, type Line } from './group'

const MOST_PAYABLE = formatDollars(LIMITS.payableDollars, 'aud')

export const TOTAL_TOO_HIGH = `Total must be no more than ${MOST_PAYABLE}`
export const AMOUNT_TOO_HIGH = `Amount must be no more than ${MOST_PAYABLE}`

export const costsTooMuch = (group: Group, now: Date) =>
  priceGroup(group, now).payable > LIMITS.payableDollars

export interface CheckedGroup extends Group {
  /** Why the group cannot be paid for now. */
  problem: string | null
  lineProblems: (string | null)[]
}

function lineProblem({ lines }: Group, { listing }: Line, free: number | undefined) {
  if (listing.status !== 'public') return 'No longer listed'
  if (listing.chargeEveryDay && lines.length > 1) return 'Now booked on its own: remove it and add it again'
  if (free === undefined) return null
  return free === 0 ? 'Not available on these dates' : `Only ${free} available on these dates`
}

function groupProblem(group: Group, lineProblems: (string | null)[], now: Date) {
  const datesProblem = rentalDatesProblem(group.range, calendarRulesOf(group, now))
  if (datesProblem) return datesProblem

  const index = lineProblems.findIndex(Boolean)
  const line = group.lines[index]
  if (line) return `${line.listing.name} — ${lineProblems[index]}`
  return costsTooMuch(group, now) ? TOTAL_TOO_HIGH : null
}

/** The cart shows what this finds, and checkout refuses it. A group's own hold does not count against it. */
export async function findProblems(runtime: Runtime, db: Database, group: Group): Promise<CheckedGroup> {
  const shortages = await findShortages(runtime, db, { ...unitsOf(group), ignoreOrderId: group.id })
  const free = new Map(shortages.map((shortage) => [shortage.listingId, shortage.free]))
  const lineProblems = group.lines.map((line) => lineProblem(group, line, free.get(line.listing.id)))
  return { ...group, lineProblems, problem: groupProblem(group, lineProblems, runtime.clock.now()) }
}
