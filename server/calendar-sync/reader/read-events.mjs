import ICAL from 'ical.js'
import { Problem } from './problem.mjs'
import { DAY_MS, UTC, zonesOf } from './zones.mjs'

/**
 * @typedef {import('./zones.mjs').Zone} Zone
 * @typedef {{ wall: number, isDate: boolean, zone: Zone }} Stamp
 * @typedef {Stamp & { length: number }} Span Its length is in milliseconds on the wall clock.
 * @typedef {ReturnType<typeof readEvent>} CalendarEvent
 */

/** @type {(text: string, zone: Zone) => Stamp} */
export function readStamp(text, zone) {
  const [, day, time, utc] = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d:\d\d)(Z)?)?$/.exec(text) ?? []
  const wall = Date.parse(`${day}T${time ?? '00:00:00'}Z`)
  // Date.parse rolls 30 February over into March.
  if (Number.isNaN(wall) || new Date(`${day}T00:00:00Z`).toISOString().slice(0, 10) !== day) {
    throw new Problem(`The calendar has a date that cannot be read: ${text.slice(0, 30)}`)
  }
  return { wall, isDate: !time, zone: utc ? UTC : zone }
}

/** @type {(start: Stamp, end: string | undefined, endZone: Zone) => number | undefined} */
function lengthTo(start, end, endZone) {
  if (end === undefined) return undefined
  if (/^[+-]?P/.test(end)) return ICAL.Duration.fromString(end).toSeconds() * 1000
  const { wall, zone } = readStamp(end, endZone)
  return start.isDate || zone === start.zone ? wall - start.wall : zone(wall) - start.zone(start.wall)
}

/**
 * @param {ICAL.Component} event
 * @param {(name?: string) => Zone} zoneNamed
 */
function readEvent(event, zoneNamed) {
  /** @type {(name: string) => { text: string, periodEnd?: string, zone: Zone }[]} */
  const values = (name) =>
    event.getAllProperties(name).flatMap((property) => {
      /** @type {(string | [string, string])[]} */
      const written = property.jCal.slice(3)
      const zone = zoneNamed(property.getFirstParameter('tzid'))
      return written.map((value) =>
        Array.isArray(value) ? { text: value[0], periodEnd: value[1], zone } : { text: value, zone },
      )
    })
  /** @param {string} name */
  const stamps = (name) => values(name).map(({ text, zone }) => readStamp(text, zone))

  const [replaces] = stamps('recurrence-id')
  const [start = replaces] = stamps('dtstart')
  if (!start) throw new Problem('The calendar has an event with no start')
  const [end] = [...values('dtend'), ...values('duration')]
  const length = Math.max(0, (end && lengthTo(start, end.text, end.zone)) ?? (start.isDate ? DAY_MS : 0))

  return {
    uid: String(event.getFirstPropertyValue('uid') ?? ''),
    sequence: Number(event.getFirstPropertyValue('sequence')) || 0,
    isCancelled: event.getFirstPropertyValue('status') === 'CANCELLED',
    first: { ...start, length },
    /** The occurrence of a series that this event takes the place of. */
    replaces,
    replacesLaterOnes:
      event.getFirstProperty('recurrence-id')?.getFirstParameter('range') === 'THISANDFUTURE',
    /** @type {{ freq: string, until?: string }[]} */
    rules: event.getAllProperties('rrule').map((rule) => rule.jCal[3]),
    skipped: stamps('exdate'),
    added: values('rdate').map(({ text, periodEnd, zone }) => {
      const stamp = readStamp(text, zone)
      return { ...stamp, length: lengthTo(stamp, periodEnd, zone) ?? length }
    }),
  }
}

/** @type {(calendar: ICAL.Component, ownersZone: string) => CalendarEvent[]} */
export function readEvents(calendar, ownersZone) {
  const zoneNamed = zonesOf(calendar, ownersZone)
  const events = calendar.getAllSubcomponents('vevent').map((event) => readEvent(event, zoneNamed))

  /** @param {CalendarEvent} event */
  const identity = ({ uid, replaces }) => `${uid} ${replaces?.wall}`
  const byRevision = events.toSorted((a, b) => a.sequence - b.sequence)
  const latest = new Map(byRevision.map((event) => [identity(event), event.sequence]))
  return events.filter((event) => !event.uid || event.sequence === latest.get(identity(event)))
}
