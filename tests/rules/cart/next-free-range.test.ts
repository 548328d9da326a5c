import { describe, expect, it } from 'vitest'
import { addDays, eachDay } from '@/lib/calendar/day'
import { RESTRICTION } from '@/lib/calendar/day-status'
import { nextFreeRange } from '@/server/cart/next-free-range'

const today = '2027-03-01'
const march = (start, end) => ({ start: addDays(today, start - 1), end: addDays(today, end - 1) })
const rules = (taken, restrictions = []) => ({
  today,
  restrictions,
  blocked: new Set(taken.flatMap(eachDay)),
})

describe('the next free dates', () => {
  it('keeps the length, and passes over a gap that is too short', () => {
    expect(nextFreeRange(march(8, 10), rules([march(9, 10), march(13, 14)]))).toEqual(march(15, 17))
  })

  it('neither starts nor ends on a weekend for an owner who refuses them', () => {
    expect(nextFreeRange(march(8, 10), rules([march(8, 10)], [RESTRICTION.noWeekends]))).toEqual(
      march(15, 17),
    )
  })

  it('moves dates that have passed to today, or to tomorrow without same-day pickup', () => {
    expect(nextFreeRange(march(-3, -2), rules([]))).toEqual(march(1, 2))
    expect(nextFreeRange(march(-3, -2), rules([], [RESTRICTION.noSameDay]))).toEqual(march(2, 3))
  })

  it('looks as far as the last day that can be booked, and no further', () => {
    expect(nextFreeRange(march(8, 10), rules([march(1, 365)]))).toEqual(march(366, 368))
    expect(nextFreeRange(march(8, 10), rules([march(1, 366)]))).toBeNull()
  })
})
