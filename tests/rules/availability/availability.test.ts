import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addDays, eachDay } from '@/lib/calendar/day'
import { fullDays, peakDemand } from '@/server/availability/free-units'
import { checkProperty, dayWithin } from '../../support/check-property'

const days = (first, last) => ({ start: `2027-03-${first}`, end: `2027-03-${last}` })
const oneOut = (first, last) => ({ ...days(first, last), quantity: 1 })

test('rentals that never overlap do not add up', () => {
  const holds = [oneOut('08', '10'), oneOut('15', '17')]
  const asked = days('09', '16')
  expect(peakDemand(holds, asked)).toBe(1)
  expect(fullDays(holds, 2, 1, asked)).toEqual([])
  expect(fullDays(holds, 2, 2, asked)).toEqual(['2027-03-09', '2027-03-10', '2027-03-15', '2027-03-16'])
})

test('units are held on both end days', () => {
  expect(peakDemand([oneOut('12', '14')], days('08', '11'))).toBe(0)
  expect(peakDemand([oneOut('12', '14')], days('08', '12'))).toBe(1)
  expect(peakDemand([oneOut('08', '10'), oneOut('10', '12')], days('01', '31'))).toBe(2)
})

test('no day has room for more units than the owner has', () => {
  expect(fullDays([], 1, 2, days('08', '09'))).toEqual(['2027-03-08', '2027-03-09'])
})

test('the sweep agrees with counting each day by hand', () => {
  const ranges = fc
    .tuple(dayWithin(40), fc.nat(15))
    .map(([start, length]) => ({ start, end: addDays(start, length) }))
  const hold = fc
    .tuple(ranges, fc.integer({ min: 1, max: 4 }))
    .map(([range, quantity]) => ({ ...range, quantity }))

  checkProperty(
    fc.property(fc.array(hold), ranges, fc.nat(8), (holds, range, capacity) => {
      const heldOn = (day) =>
        holds
          .filter(({ start, end }) => start <= day && day <= end)
          .reduce((sum, { quantity }) => sum + quantity, 0)
      expect(peakDemand(holds, range)).toBe(Math.max(...eachDay(range).map(heldOn)))
      expect(fullDays(holds, capacity, 1, range)).toEqual(
        eachDay(range).filter((day) => heldOn(day) >= capacity),
      )
    }),
  )
})
