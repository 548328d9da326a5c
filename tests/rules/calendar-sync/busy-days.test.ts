import { describe, expect, it } from 'vitest'
import { findBusyDays } from '@/server/calendar-sync/find-busy-days'
import { busyDays } from '@/server/calendar-sync/reader/busy-days.mjs'
import { decodeText } from '@/server/platform/decode-text'
import { calendarFile, event } from '../../support/calendars'

const MARCH = { start: '2027-03-01', end: '2027-03-31', timeZone: 'Australia/Sydney' }

const read = (file, window = {}) =>
  busyDays({ text: decodeText(Buffer.from(file)), ownSuffix: '@kitaroo', ...MARCH, ...window }).map((day) =>
    Number(day.slice(8)),
  )

const CUSTOM_ZONE =
  'BEGIN:VTIMEZONE\nTZID:Customized Time Zone\nBEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETFROM:-0800\nTZOFFSETTO:-0800\nEND:STANDARD\nEND:VTIMEZONE'

describe('the busy days of a calendar', () => {
  it.each([
    [
      'an all-day range, whose end is left out',
      [8, 9, 10],
      'DTSTART;VALUE=DATE:20270308 DTEND;VALUE=DATE:20270311',
    ],
    ['a date that is not marked as one', [8], 'DTSTART:20270308'],
    ['an event marked free', [8], 'DTSTART;VALUE=DATE:20270308 TRANSP:TRANSPARENT'],
    ['a cancelled event', [], 'DTSTART;VALUE=DATE:20270308 STATUS:CANCELLED'],
    ['one of our own events', [], 'UID:1234@kitaroo DTSTART;VALUE=DATE:20270308'],
    ['a time in UTC', [9], 'DTSTART:20270308T140000Z DTEND:20270308T150000Z'],
    ['a time in no zone', [8], 'DTSTART:20270308T230000 DTEND:20270308T233000'],
    ['an event that ends at midnight', [8], 'DTSTART:20270308T110000Z DTEND:20270308T130000Z'],
    ['an event across the window', [1, 2], 'DTSTART;VALUE=DATE:20260101 DTEND;VALUE=DATE:20270303'],
    [
      'a flight between zones',
      [8, 9],
      'DTSTART;TZID=Australia/Sydney:20270308T180000 DTEND;TZID=Australia/Perth:20270308T213000',
    ],
    [
      'a duration, a count and an exception',
      [1, 2, 4, 5],
      'DTSTART;TZID=Australia/Brisbane:20270301T220000 DURATION:PT2H RRULE:FREQ=DAILY;COUNT=4 EXDATE;TZID=Australia/Brisbane:20270302T220000,20270303T220000',
    ],
    [
      'added dates',
      [3, 9, 20, 21],
      'DTSTART:20270303T010000Z RDATE:20270309T010000Z RDATE;VALUE=PERIOD:20270320T010000Z/P1D',
    ],
    [
      'a series begun in winter',
      [1, 8],
      'DTSTART;TZID=Australia/Sydney:20100705T233000 RRULE:FREQ=WEEKLY;UNTIL=20270308T123000Z',
    ],
    ['a leap day, in a year without one', [], 'DTSTART;VALUE=DATE:20240229 RRULE:FREQ=YEARLY'],
    ['the last Friday of each month', [26], 'DTSTART;VALUE=DATE:20200131 RRULE:FREQ=MONTHLY;BYDAY=-1FR'],
    [
      "an all-day series with Outlook's end",
      [1, 2, 3],
      'DTSTART;VALUE=DATE:20270301 RRULE:FREQ=DAILY;UNTIL=20270302T130000Z',
    ],
    [
      "an all-day series with Google's end",
      [1, 2],
      'DTSTART;VALUE=DATE:20270301 RRULE:FREQ=DAILY;UNTIL=20270302T125959Z',
    ],
  ])('reads %s', (_, days, lines) => {
    expect(read(calendarFile(event(...lines.split(' '))))).toEqual(days)
  })

  it("knows Windows' zone names, and a zone that the file defines", () => {
    const inZone = (name) => event(`DTSTART;TZID="${name}":20270308T013000`, 'DURATION:PT10M')
    expect(read(calendarFile(inZone('New Zealand Standard Time')))).toEqual([7])
    expect(
      read(calendarFile(CUSTOM_ZONE, inZone('Customized Time Zone')), { timeZone: 'Pacific/Honolulu' }),
    ).toEqual([7])
    expect(() => read(calendarFile(inZone('Mars')))).toThrow('a time zone that we do not know: Mars')
  })

  it('follows occurrences that were moved or cancelled, even into the window', () => {
    const zoned = (name, time) => `${name};TZID=Australia/Sydney:${time}T090000`
    const file = calendarFile(
      event('UID:a', 'RECURRENCE-ID:20270307T220000Z', zoned('DTSTART', '20270310')),
      event('UID:a', zoned('DTSTART', '20270301'), 'RRULE:FREQ=WEEKLY'),
      event('UID:a', zoned('RECURRENCE-ID', '20270315'), zoned('DTSTART', '20270315'), 'STATUS:CANCELLED'),
      event('UID:a', zoned('RECURRENCE-ID', '20270510'), zoned('DTSTART', '20270331')),
      event('UID:a', zoned('RECURRENCE-ID;RANGE=THISANDFUTURE', '20270322'), zoned('DTSTART', '20270323')),
    )
    expect(read(file)).toEqual([1, 10, 23, 30, 31])
  })

  it("moves a day of Outlook's all-day series, which it names by a time", () => {
    const file = calendarFile(
      event('UID:a', 'DTSTART;VALUE=DATE:20270302', 'RRULE:FREQ=WEEKLY;COUNT=3'),
      event(
        'UID:a',
        'RECURRENCE-ID;TZID=W. Europe Standard Time:20270309T000000',
        'DTSTART;VALUE=DATE:20270311',
      ),
    )
    expect(read(file)).toEqual([2, 11, 16])
  })

  it('takes only the latest revision of an event', () => {
    const revision = (number, day) => event('UID:a', `SEQUENCE:${number}`, `DTSTART;VALUE=DATE:${day}`)
    expect(read(calendarFile(revision(2, '20270309'), revision(1, '20270308')))).toEqual([9])
  })

  it('reads a file however it was saved', () => {
    const file = calendarFile(
      event('DTSTART;VALUE=DATE:2027\r\n 0308', 'DESCRIPTION:A line', 'that was never folded'),
    )
    const savings = [
      `\ufeff${file}`,
      Buffer.from(`\ufeff${file}`, 'utf16le'),
      file.replaceAll('\r\n', '\r'),
      file.replaceAll('\r\n', '\n\n'),
    ]
    for (const saved of savings) expect(read(saved)).toEqual([8])
  })

  it.each([
    ['<html>Log in</html>', 'not an iCalendar'],
    [calendarFile(event('DTSTART:20270308')).slice(0, -15), 'cut short'],
    [calendarFile(event('DTSTART;VALUE=DATE:20270230')), 'a date that cannot be read'],
    [calendarFile(event('UID:a')), 'an event with no start'],
    [calendarFile(event('DTSTART:20000101T000000Z', 'RRULE:FREQ=SECONDLY')), 'repeats too often'],
  ])('names what is wrong with a file', (file, problem) => {
    expect(() => read(file)).toThrow(problem)
  })

  it('stops on a rule that never yields a date', async () => {
    const file = calendarFile(event('DTSTART:20270101T000000Z', 'RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30'))
    expect(await findBusyDays(process.cwd(), Buffer.from(file), MARCH, 1000)).toEqual({
      problem: 'The calendar has too many events or repeats for us to read',
    })
  })
})
