import ICAL from 'ical.js'
import { Problem } from './problem.mjs'

/** Nothing else bears on which days are busy, so a fault in any other line, such as a description, does no harm. */
const NEEDED_LINE =
  /^(BEGIN|END|UID|SEQUENCE|STATUS|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID|TZID|TZOFFSETFROM|TZOFFSETTO)[;:]/i

/** @param {string} line */
const tidy = (line) =>
  /^(BEGIN|END|RRULE|STATUS):/i.test(line) ? line.toUpperCase().replace(/;$/, '') : line

/**
 * Gives each calendar in the file. Nearly always there is one.
 * @param {string} text
 */
export function parseCalendars(text) {
  const lines = text
    .trimStart()
    .replace(/[\r\n]+/g, '\n')
    .replace(/\n[ \t]/g, '')
    .split('\n')
    .filter((line) => NEEDED_LINE.test(line))
    .map((line) => tidy(line.trim()))
  if (lines[0] !== 'BEGIN:VCALENDAR') throw new Problem('This is not an iCalendar (.ics) file')
  if (lines.at(-1) !== 'END:VCALENDAR') throw new Problem('The calendar is cut short')

  // Otherwise a date that is not marked VALUE=DATE is misread as a time.
  ICAL.design.strict = false
  const parsed = ICAL.parse(lines.join('\r\n'))
  /** @type {unknown[][]} */
  const calendars = typeof parsed[0] === 'string' ? [parsed] : parsed
  return calendars.map((calendar) => new ICAL.Component(calendar))
}
