import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  addDays,
  countDays,
  eachDay,
  fromWireDay,
  isWeekend,
  parseWireDay,
  todayIn,
  toWireDay,
} from '@/lib/calendar/day'
import { HOUR_MS } from '@/lib/calendar/durations'
import { formatDay, formatDayLong, formatDayRange, formatInstant } from '@/lib/calendar/format-day'
import { endOfDayIn, startOfDayIn } from '@/server/platform/zoned-time'
import { checkProperty, dayWithin } from '../../support/check-property'

describe('days on the wire', () => {
  test.each([
    ['10/03/2027', '2027-03-10'],
    ['29/02/2028', '2028-02-29'],
    ['01/01/1900', '1900-01-01'],
    ['31/12/2999', '2999-12-31'],
  ])('%s is %s', (text, day) => {
    expect(fromWireDay(text)).toBe(day)
    expect(toWireDay(day)).toBe(text)
  })

  test.each([
    '',
    '1/3/2027',
    '2027-03-10',
    '29/02/2027',
    '29/02/2100',
    '31/04/2027',
    '00/03/2027',
    '03/13/2027',
    '31/12/1899',
    '01/01/3000',
    ' 10/03/2027',
    '10/03/2027\n',
  ])('%j is refused', (text) => {
    expect(parseWireDay(text)).toBeNull()
    expect(() => fromWireDay(text)).toThrow('DD/MM/YYYY')
  })
})

describe('counting days', () => {
  test('daylight saving neither adds nor loses one', () => {
    expect(countDays({ start: '2027-10-01', end: '2027-10-04' })).toBe(4)
    expect(countDays({ start: '2027-04-02', end: '2027-04-05' })).toBe(4)
  })

  test('a range lists both ends, and a backwards one lists nothing', () => {
    expect(eachDay({ start: '2028-02-28', end: '2028-03-01' })).toEqual([
      '2028-02-28',
      '2028-02-29',
      '2028-03-01',
    ])
    expect(eachDay({ start: '2027-03-10', end: '2027-03-01' })).toEqual([])
  })

  test('the weekend is Saturday and Sunday', () => {
    expect(eachDay({ start: '2027-03-08', end: '2027-03-15' }).filter(isWeekend)).toEqual([
      '2027-03-13',
      '2027-03-14',
    ])
  })

  test('adding days and counting them agree', () =>
    checkProperty(
      fc.property(dayWithin(3000), fc.nat(800), (start, count) => {
        const end = addDays(start, count)
        expect(countDays({ start, end })).toBe(count + 1)
        expect(addDays(end, -count)).toBe(start)
      }),
    ))
})

describe('time zones', () => {
  test('it is still Monday in Perth when Sydney has reached Tuesday', () => {
    const now = new Date('2027-03-08T13:30Z')
    expect(todayIn('Australia/Perth', now)).toBe('2027-03-08')
    expect(todayIn('Australia/Sydney', now)).toBe('2027-03-09')
  })

  test('a day starts at local midnight', () => {
    expect(startOfDayIn('2027-03-10', 'Australia/Adelaide').toISOString()).toBe('2027-03-09T13:30:00.000Z')
  })

  test.each([
    ['2027-10-03', 23],
    ['2027-04-04', 25],
    ['2027-03-10', 24],
  ])('%s lasts %i hours in Melbourne', (day, hours) => {
    expect(endOfDayIn(day, 'Australia/Melbourne') - startOfDayIn(day, 'Australia/Melbourne')).toBe(
      hours * HOUR_MS,
    )
  })

  test('a day is today from its start until just before its end', () => {
    const zones = fc.constantFrom(
      'Australia/Perth',
      'Australia/Eucla',
      'Australia/Adelaide',
      'Australia/Sydney',
      'Australia/Lord_Howe',
    )
    checkProperty(
      fc.property(dayWithin(730), zones, (day, zone) => {
        const end = endOfDayIn(day, zone)
        expect(todayIn(zone, startOfDayIn(day, zone))).toBe(day)
        expect(todayIn(zone, new Date(end - 1))).toBe(day)
        expect(todayIn(zone, end)).toBe(addDays(day, 1))
      }),
    )
  })
})

describe('writing days', () => {
  test('short names always have three letters', () => {
    expect(formatDay('2027-03-10')).toBe('Wed 10 Mar 2027')
    expect(formatDay('2027-09-05')).toBe('Sun 5 Sep 2027')
    expect(formatDayLong('2027-03-10')).toBe('Wednesday 10 March 2027')
  })

  test.each([
    ['2027-03-10', '2027-03-10', 'Wed 10 Mar 2027'],
    ['2027-03-08', '2027-03-10', 'Mon 8 Mar – Wed 10 Mar 2027'],
    ['2027-12-31', '2028-01-02', 'Fri 31 Dec 2027 – Sun 2 Jan 2028'],
  ])('%s to %s reads %s', (start, end, text) => {
    expect(formatDayRange({ start, end })).toBe(text)
  })

  test.each([
    ['2027-03-08T13:05:00Z', 'Australia/Sydney', 'Tue 9 Mar 2027, 12:05 am'],
    ['2027-03-08T13:05:00Z', 'Australia/Perth', 'Mon 8 Mar 2027, 9:05 pm'],
    [new Date('2027-03-08T02:30:00Z'), 'Australia/Darwin', 'Mon 8 Mar 2027, 12:00 pm'],
  ])('%s in %s reads %s', (instant, zone, text) => {
    expect(formatInstant(instant, zone)).toBe(text)
  })
})
