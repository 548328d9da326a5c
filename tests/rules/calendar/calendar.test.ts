import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { addDays, weekdayOf } from '@/lib/calendar/day'
import { canChoose, dayStatus, RESTRICTION } from '@/lib/calendar/day-status'
import { addMonths, monthGrid, monthLabel, monthOf } from '@/lib/calendar/grid'
import { rentalDatesProblem } from '@/lib/calendar/rental-dates'
import { pickRangeDay, selectionStyle, toggleDay } from '@/lib/calendar/selection'
import { checkProperty, dayWithin } from '../../support/check-property'

const { noSameDay, noWeekends } = RESTRICTION
const march = (date) => addDays('2027-03-01', date - 1)
const span = (first, last) => ({ start: march(first), end: march(last) })

/** Today is Monday the 8th, and Thursday the 18th is blocked. */
const rules = (...restrictions) => ({ today: march(8), blocked: new Set([march(18)]), restrictions })

describe('the month grid', () => {
  test('March 2027 runs from 28 February to 10 April', () => {
    const grid = monthGrid('2027-03')
    expect([grid.at(0), grid.at(-1)]).toEqual(['2027-02-28', '2027-04-10'])
    expect(monthLabel('2027-03')).toBe('March 2027')
  })

  test('months carry into the next and previous year', () => {
    expect(addMonths('2027-12', 1)).toBe('2028-01')
    expect(addMonths('2027-01', -13)).toBe('2025-12')
  })

  test("any day is among its month's 42 cells, which start on a Sunday", () =>
    checkProperty(
      fc.property(dayWithin(4000), (day) => {
        const grid = monthGrid(monthOf(day))
        expect(new Set(grid).size).toBe(42)
        expect(weekdayOf(grid[0])).toBe(0)
        expect(grid).toContain(day)
      }),
    ))
})

describe("a day's status", () => {
  test.each([
    [7, [], 'over', false],
    [8, [], 'today', true],
    [8, [noSameDay], 'blocked', false],
    [9, [noSameDay, noWeekends], 'week', true],
    [13, [], 'week', true],
    [13, [noWeekends], 'weekend', false],
    [18, [], 'blocked', false],
  ])('%i March under restrictions %j is %s', (date, restrictions, status, choosable) => {
    expect(dayStatus(march(date), rules(...restrictions))).toBe(status)
    expect(canChoose(march(date), rules(...restrictions))).toBe(choosable)
  })

  test('today cannot be chosen when it is a refused weekend', () => {
    expect(canChoose(march(13), { ...rules(noWeekends), today: march(13) })).toBe(false)
  })
})

describe('picking a range', () => {
  const click = (dates, calendar = rules(noWeekends)) =>
    dates.reduce(({ selection }, date) => pickRangeDay(selection, march(date), calendar), { selection: null })
  const started = (date) => ({ start: march(date), end: null })

  test.each([
    ['one click picks a start', [9], started(9)],
    ['a second fills the span', [9, 11], span(9, 11)],
    ['a third starts again', [9, 11, 10], started(10)],
    ['the same day twice is a one-day rental', [9, 9], span(9, 9)],
    ['an earlier second click becomes the start', [11, 9], span(9, 11)],
    ['a span may cross a refused weekend', [12, 15], span(12, 15)],
  ])('%s', (_, dates, selection) => {
    expect(click(dates)).toEqual({ selection, rejected: false })
  })

  test.each([
    ['a past day', [5], null],
    ['a span over a blocked day', [17, 19], started(17)],
    ['a backwards span over a blocked day', [19, 17], started(19)],
    ['a return on a refused weekend', [12, 13], started(12)],
  ])('%s is rejected and loses nothing', (_, dates, selection) => {
    expect(click(dates)).toEqual({ selection, rejected: true })
  })

  test('whatever is clicked, a finished range is one the server accepts', () => {
    const clicks = fc.array(fc.integer({ min: 1, max: 31 }), { minLength: 2 })
    checkProperty(
      fc.property(clicks, fc.subarray([noSameDay, noWeekends]), (dates, restrictions) => {
        const calendar = rules(...restrictions)
        const { selection } = click(dates, calendar)
        if (selection?.end) expect(rentalDatesProblem(selection, calendar)).toBeNull()
      }),
    )
  })
})

describe('picking single days', () => {
  test('a day toggles on and off, in date order', () => {
    const days = Object.freeze([march(9), march(11)])
    expect(toggleDay(days, march(10))).toEqual([9, 10, 11].map(march))
    expect(toggleDay(days, march(9))).toEqual([march(11)])
  })

  test('each day is styled by its place in a run', () => {
    const selected = [1, 2, 3, 5].map(march)
    const styles = [1, 2, 3, 4, 5].map((date) => selectionStyle(march(date), (day) => selected.includes(day)))
    expect(styles).toEqual(['selected-start', 'selected-middle', 'selected-end', null, 'selected'])
  })
})

test.each([
  [8, 8, [], null],
  [13, 14, [noSameDay], null],
  [12, 15, [noWeekends], null],
  [8 + 365, 8 + 365, [], null],
  [9, 9 + 364, [], null],
  [10, 9, [], 'The return day cannot be before the pickup day'],
  [7, 9, [], 'The pickup day cannot be in the past'],
  [8, 9, [noSameDay], 'This owner does not offer same-day pickup'],
  [12, 13, [noWeekends], 'This owner does not offer pickup or return on a weekend'],
  [14, 15, [noWeekends], 'This owner does not offer pickup or return on a weekend'],
  [8 + 366, 8 + 366, [], 'The pickup day can be at most 365 days ahead'],
  [9, 9 + 365, [], 'A rental can be at most 365 days long'],
])('renting days %i to %i under restrictions %j: %s', (first, last, restrictions, problem) => {
  expect(rentalDatesProblem(span(first, last), rules(...restrictions))).toBe(problem)
})
