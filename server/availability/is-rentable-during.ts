import { and, arrayContains, not, sql } from 'drizzle-orm'
import { addDays, isWeekend, todayIn, type DayRange } from '@/lib/calendar/day'
import { RESTRICTION, type Restriction } from '@/lib/calendar/day-status'
import { LIMITS } from '@/lib/site/limits'
import { listings } from '@/server/listings/tables'
import {
  hasOutsideDay,
  isAwayDuring,
  isBlockedDuring,
  isBusyDuring,
  isHeldDuring,
  lastHeldDay,
  listingToday,
} from './conditions'
import { blockedDays, holds, holidayDays } from './tables'

const has = (restriction: Restriction) => arrayContains(listings.restrictions, [restriction])

function allowsHandovers({ start, end }: DayRange, now: Date) {
  const leastNotice = sql`case when ${has(RESTRICTION.noSameDay)} then 1 else 0 end`
  const hasFitNotice = sql`${start}::date - ${listingToday(now)} between ${leastNotice} and ${LIMITS.pickupAheadDays}`
  // No zone is over a day from UTC, so most dates suit every listing and need no zone looked up for each.
  const today = todayIn('UTC', now)
  const suitsEveryZone = start >= addDays(today, 2) && start < addDays(today, LIMITS.pickupAheadDays)
  return and(
    suitsEveryZone ? undefined : hasFitNotice,
    isWeekend(start) || isWeekend(end) ? not(has(RESTRICTION.noWeekends)) : undefined,
  )
}

const hasNoBlock = (range: DayRange) => sql`not exists (
  select from ${blockedDays} where ${blockedDays.listingId} = ${listings.id} and ${isBlockedDuring(range)}
)`

const hasNoHoliday = (range: DayRange) => sql`not exists (
  select from ${holidayDays} where ${holidayDays.ownerId} = ${listings.ownerId} and ${isAwayDuring(range)}
)`

/** Units are added up day by day, so holds that never meet do not add up. The total only rises as a hold starts. */
function hasNoFullDay(range: DayRange, now: Date) {
  const isHeld = sql`${holds.listingId} = ${listings.id} and ${isHeldDuring(range, now)}`
  return sql`not exists (
    select from (select ${holds.startDay} as day from ${holds} where ${isHeld}) as rise
    where ${listings.quantity} <= (
      select sum(${holds.quantity}) from ${holds}
      where ${isHeld} and greatest(rise.day, ${range.start}::date) between ${holds.startDay} and ${lastHeldDay(now)}
    )
  )`
}

/** A condition on `listings`: a unit is free throughout, and the owner hands over on the first and last day. */
export const isRentableDuring = (range: DayRange, now: Date) =>
  and(
    allowsHandovers(range, now),
    hasNoBlock(range),
    hasNoHoliday(range),
    not(hasOutsideDay(isBusyDuring(range))),
    hasNoFullDay(range, now),
  )
