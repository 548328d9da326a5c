import { and, arrayContains, not, sql } from 'drizzle-orm'
import { isWeekend, type DayRange } from '@/lib/calendar/day'
import { RESTRICTION, type Restriction } from '@/lib/calendar/day-status'
import { LIMITS } from '@/lib/limits'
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
  return and(
    sql`${start}::date - ${listingToday(now)} between ${leastNotice} and ${LIMITS.pickupAheadDays}`,
    isWeekend(start) || isWeekend(end) ? not(has(RESTRICTION.noWeekends)) : undefined,
  )
}

const hasNoBlock = (range: DayRange) => sql`not exists (
  select from ${blockedDays} where ${blockedDays.listingId} = ${listings.id} and ${isBlockedDuring(range)}
)`

const hasNoHoliday = (range: DayRange) => sql`not exists (
  select from ${holidayDays} where ${holidayDays.ownerId} = ${listings.ownerId} and ${isAwayDuring(range)}
)`

/** Units are added up day by day, so holds that never meet do not add up. */
const hasNoFullDay = (range: DayRange, now: Date) => sql`not exists (
  select from ${holds}, generate_series(
    greatest(${holds.startDay}, ${range.start}::date) - ${range.start}::date,
    least(${lastHeldDay(now)}, ${range.end}::date) - ${range.start}::date
  ) as day_number
  where ${holds.listingId} = ${listings.id} and ${isHeldDuring(range, now)}
  group by day_number
  having sum(${holds.quantity}) >= ${listings.quantity}
)`

/** A condition on `listings`: a unit is free throughout, and the owner hands over on the first and last day. */
export const isRentableDuring = (range: DayRange, now: Date) =>
  and(
    allowsHandovers(range, now),
    hasNoBlock(range),
    hasNoHoliday(range),
    not(hasOutsideDay(isBusyDuring(range))),
    hasNoFullDay(range, now),
  )
