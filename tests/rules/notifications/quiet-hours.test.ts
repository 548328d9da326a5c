import { expect, it } from 'vitest'
import { endOfQuietHours } from '@/server/notifications/quiet-hours'

it.each([
  ['2027-03-01T20:59+11:00', 'Sydney', null],
  ['2027-03-01T21:00+11:00', 'Sydney', '2027-03-02T08:00+11:00'],
  ['2027-03-02T07:59+11:00', 'Sydney', '2027-03-02T08:00+11:00'],
  ['2027-03-02T08:00+11:00', 'Sydney', null],
  ['2027-03-02T09:00+11:00', 'Perth', '2027-03-02T08:00+08:00'],
  ['2027-04-04T00:00+11:00', 'Sydney', '2027-04-04T08:00+10:00'],
  ['2027-10-03T00:00+09:30', 'Adelaide', '2027-10-03T08:00+10:30'],
])('at %s, quiet hours in %s end at %s', (now, city, end) => {
  expect(endOfQuietHours(new Date(now), `Australia/${city}`)).toEqual(end && new Date(end))
})
