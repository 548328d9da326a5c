import { describe, expect, it } from 'vitest'
import { arrangeInLanes, planOfDay, readSchedule } from '@/lib/availability/schedule'
import { weeksOf } from '@/lib/calendar/grid'
import { runsOf } from '@/lib/calendar/runs'

const march = (day) => `2027-03-${String(day).padStart(2, '0')}`
const span = (first, last) => ({ start: march(first), end: march(last) })

describe("an owner's month", () => {
  it('has weeks that end on Saturday or with the month', () => {
    expect(weeksOf('2027-03')).toEqual([span(1, 6), span(7, 13), span(14, 20), span(21, 27), span(28, 31)])
  })

  it('joins consecutive days, across months too', () => {
    const days = ['2027-04-01', march(31), march(2), march(2)]
    expect(runsOf(days)).toEqual([span(2, 2), { start: march(31), end: '2027-04-01' }])
  })

  it('cuts bookings to the week, and shares a lane only between those that share no day', () => {
    const bars = arrangeInLanes([span(1, 3), span(5, 9), span(9, 10), span(10, 20)], span(7, 13))
    expect(bars).toMatchObject([
      { ...span(7, 9), lane: 0 },
      { ...span(9, 10), lane: 1 },
      { ...span(10, 13), lane: 0 },
    ])
  })

  it('shows overdue gear as out until today, on its own listing only', () => {
    const overdue = {
      start_date: '01/03/2027',
      end_date: '03/03/2027',
      is_overdue: true,
      listings: [{ id: 1 }],
    }
    const calendar = {
      today: '08/03/2027',
      month: '2027-03',
      holidays: [],
      listings: [],
      sources: [],
      bookings: [overdue],
    }
    const bookingsOn = (day, listingId) =>
      planOfDay(readSchedule(calendar, listingId), march(day)).bookings.length
    expect([bookingsOn(8, null), bookingsOn(8, 1), bookingsOn(8, 2), bookingsOn(9, null)]).toEqual([
      1, 1, 0, 0,
    ])
  })
})
