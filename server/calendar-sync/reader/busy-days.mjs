import { dayNumber, occurrencesOf } from './occurrences.mjs'
import { parseCalendars } from './parse-calendar.mjs'
import { readEvents } from './read-events.mjs'
import { DAY_MS, offsetMs } from './zones.mjs'

/**
 * @import { CalendarEvent, Span } from './read-events.mjs'
 * @typedef {{ text: string, start: string, end: string, timeZone: string, ownSuffix: string }} Question
 */

/**
 * An all-day event keeps its dates in every zone. An event that ends at midnight leaves the new day free.
 * @type {(span: Span, timeZone: string) => [first: number, last: number]}
 */
function daysOf({ wall, length, isDate, zone }, timeZone) {
  /** @param {number} time */
  const local = (time) => (isDate ? time : zone(time) + offsetMs(timeZone, zone(time)))
  const first = dayNumber(local(wall))
  return [first, Math.max(first, dayNumber(local(wall + length) - 1))]
}

/** @param {CalendarEvent[]} events */
function changesByUid(events) {
  /** @type {Map<string, CalendarEvent[]>} */
  const changes = new Map()
  for (const event of events) {
    if (event.replaces) changes.set(event.uid, [...(changes.get(event.uid) ?? []), event])
  }
  return changes
}

/**
 * The days from `start` to `end` that an event overlaps. One marked free counts: that is the default for all-day events.
 * @param {Question} question
 */
export function busyDays({ text, start, end, timeZone, ownSuffix }) {
  const [firstDay, lastDay] = [dayNumber(Date.parse(start)), dayNumber(Date.parse(end))]
  const window = { from: (firstDay - 2) * DAY_MS, to: (lastDay + 3) * DAY_MS }
  const events = parseCalendars(text).flatMap((calendar) => readEvents(calendar, timeZone))
  const changes = changesByUid(events)
  const isBusy = Array.from({ length: lastDay - firstDay + 1 }, () => false)

  for (const event of events) {
    if (event.isCancelled || event.uid.endsWith(ownSuffix)) continue
    const spans = event.replaces
      ? occurrencesOf({ ...event, rules: [], added: [], skipped: [] }, [], window)
      : occurrencesOf(event, changes.get(event.uid) ?? [], window)
    for (const span of spans) {
      const [first, last] = daysOf(
        { ...span, length: Math.min(span.length, window.to - span.wall) },
        timeZone,
      )
      if (last >= firstDay) isBusy.fill(true, Math.max(0, first - firstDay), last - firstDay + 1)
    }
  }
  return isBusy.flatMap((busy, index) =>
    busy ? new Date((firstDay + index) * DAY_MS).toISOString().slice(0, 10) : [],
  )
}
