import ICAL from 'ical.js'
import { Problem } from './problem.mjs'
import { readStamp } from './read-events.mjs'
import { DAY_MS, toIcalTime, UTC } from './zones.mjs'

/** @import { CalendarEvent, Span, Stamp } from './read-events.mjs' */

/** Every day for 270 years, or every hour for 11. */
const MOST_REPEATS = 100_000
/** The furthest ahead of UTC that midnight is taken to be. */
const AHEAD_MS = 13 * 3_600_000

/** @param {number} wall */
export const dayNumber = (wall) => Math.floor(wall / DAY_MS)

/**
 * The day that a stamp names in an all-day series. Outlook writes it as its own midnight in UTC, and Google as the second before the next.
 * @param {Stamp} stamp
 */
function namedDay({ wall, zone }) {
  if (zone !== UTC) return dayNumber(wall)
  return wall % 60_000 === 59_000 ? dayNumber(wall + 1000 + AHEAD_MS) - 1 : dayNumber(wall + AHEAD_MS)
}

/**
 * Negative, zero or positive, as the occurrence starts before, at or after the stamp.
 * @type {(occurrence: Stamp, stamp: Stamp) => number}
 */
function compare({ wall, isDate, zone }, stamp) {
  if (isDate || stamp.isDate) return dayNumber(wall) - namedDay(stamp)
  // Converting is the slow part, and no zone moves a time by this much.
  if (zone === stamp.zone || Math.abs(wall - stamp.wall) > 2 * DAY_MS) return wall - stamp.wall
  return zone(wall) - stamp.zone(stamp.wall)
}

/**
 * A rule repeats on the wall clock, so a 9 am meeting stays at 9 am when daylight saving starts.
 * @type {(first: Span, rule: CalendarEvent['rules'][number], lastWall: number) => Generator<Span>}
 */
function* repeats(first, { until, ...rule }, lastWall) {
  const last = until && readStamp(until, first.zone)
  const times = ICAL.Recur.fromData(rule).iterator(toIcalTime(first.wall))
  const keepsItsDate = rule.freq === 'YEARLY' && !Object.keys(rule).some((part) => /day|week/.test(part))
  for (let count = 0; count < MOST_REPEATS; count += 1) {
    const time = times.next()
    if (!time) return
    const wall = Date.UTC(time.year, time.month - 1, time.day, time.hour, time.minute, time.second)
    const occurrence = { ...first, wall }
    if (wall > lastWall || (last && compare(occurrence, last) > 0)) return
    // In a year that has no 29 February the library gives 1 March.
    if (!keepsItsDate || time.day === new Date(first.wall).getUTCDate()) yield occurrence
  }
  throw new Problem('The calendar has an event that repeats too often for us to read')
}

/**
 * An event's occurrences near the wall-clock window, apart from those that are skipped or have an event of their own.
 * @type {(event: CalendarEvent, changes: CalendarEvent[], window: { from: number, to: number }) => Span[]}
 */
export function occurrencesOf({ first, rules, added, skipped }, changes, { from, to }) {
  const gone = [...skipped, ...changes.flatMap(({ replaces }) => replaces ?? [])]
  const shifts = changes
    .flatMap(({ replaces, ...change }) =>
      replaces && change.replacesLaterOnes ? { ...change, replaces } : [],
    )
    .toSorted((a, b) => a.replaces.wall - b.replaces.wall)
  const lastWall = to + Math.max(0, ...shifts.map(({ replaces, first }) => replaces.wall - first.wall))

  return [first, ...added, ...rules.flatMap((rule) => [...repeats(first, rule, lastWall)])].flatMap(
    (planned) => {
      const shift = shifts.findLast(({ replaces }) => compare(planned, replaces) > 0)
      const span = shift
        ? { ...shift.first, wall: planned.wall + shift.first.wall - shift.replaces.wall }
        : planned
      if (shift?.isCancelled || span.wall > to || span.wall + span.length < from) return []
      return gone.some((stamp) => compare(planned, stamp) === 0) ? [] : span
    },
  )
}
