import type { DayRange } from '@/lib/calendar/day'
import { findUnavailableDays } from '@/server/availability'
import type { Runtime } from '@/server/platform/runtime'
import type { CheckedGroup } from './find-problems'
import { calendarRulesOf, unitsOf } from './group'
import { nextFreeRange, reachOf } from './next-free-range'

/** By group id, the next dates on which every line is free, for the groups that other dates would mend. */
export async function suggestDates(runtime: Runtime, checked: CheckedGroup[]) {
  const now = runtime.clock.now()
  const groups = checked.filter((group) => group.needsOtherDates)
  const unavailable = await findUnavailableDays(
    runtime,
    groups.map((group) => ({
      ...unitsOf(group),
      range: reachOf(group.range, calendarRulesOf(group, now).today),
      ignoreHolderId: group.id,
    })),
  )
  return new Map<string, DayRange | null>(
    groups.map((group, index) => {
      const rules = { ...calendarRulesOf(group, now), blocked: new Set(unavailable[index]) }
      return [group.id, nextFreeRange(group.range, rules)]
    }),
  )
}
