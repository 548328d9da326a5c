import { tzOffset } from '@date-fns/tz/tzOffset'
import ICAL from 'ical.js'
import windows from 'windows-iana'
import { Problem } from './problem.mjs'

/**
 * Turns a wall-clock time into an instant. Both are milliseconds, the first counted as though it were in UTC.
 * @typedef {(wall: number) => number} Zone
 */

export const DAY_MS = 86_400_000

/** @type {Zone} */
export const UTC = (wall) => wall

/** @type {(timeZone: string, instant: number) => number} */
export const offsetMs = (timeZone, instant) => tzOffset(timeZone, new Date(instant)) * 60_000

/** @type {(timeZone: string) => Zone} */
const namedZone = (timeZone) => (wall) => wall - offsetMs(timeZone, wall - offsetMs(timeZone, wall))

/** @param {number} wall */
export const toIcalTime = (wall) => ICAL.Time.fromDateTimeString(new Date(wall).toISOString().slice(0, 19))

/** @param {string | undefined} timeZone */
function isKnown(timeZone) {
  try {
    return Boolean(timeZone && new Intl.DateTimeFormat('en', { timeZone }))
  } catch {
    return false
  }
}

/**
 * Standard and Windows names come first, because a file's own definition is often years out of date.
 * @type {(calendar: ICAL.Component, name: string) => Zone}
 */
function findZone(calendar, name) {
  // Thunderbird writes names like /mozilla.org/20070129_1/Australia/Perth.
  const candidates = [windows.findIana(name, '001')[0], name, name.split('/').slice(-2).join('/')]
  const known = candidates.find(isKnown)
  if (known) return namedZone(known)

  const own = calendar
    .getAllSubcomponents('vtimezone')
    .find((zone) => zone.getFirstPropertyValue('tzid') === name)
  if (!own) throw new Problem(`The calendar uses a time zone that we do not know: ${name.slice(0, 60)}`)
  const zone = new ICAL.Timezone(own)
  return (wall) => wall - zone.utcOffset(toIcalTime(wall)) * 1000
}

/**
 * Gives a look-up of the calendar's zones by name. A time that names none is in the owner's zone.
 * @type {(calendar: ICAL.Component, ownersZone: string) => (name?: string) => Zone}
 */
export function zonesOf(calendar, ownersZone) {
  const found = new Map([['', namedZone(ownersZone)]])
  return (name = '') => {
    const zone = found.get(name) ?? findZone(calendar, name)
    found.set(name, zone)
    return zone
  }
}
