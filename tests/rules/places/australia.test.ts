import { expect, it } from 'vitest'
import { isInAustralia } from '@/lib/places/australia'
import { DEFAULT_LOCATION } from '@/lib/places/default-location'

it.each([
  [-55, 72, true],
  [-9, 168, true],
  [-55.01, 130, false],
  [-8.99, 130, false],
  [-30, 71.99, false],
  [-30, 168.01, false],
])('%d, %d is in Australia: %s', (lat, long, isInside) => expect(isInAustralia({ lat, long })).toBe(isInside))

it('starts in North Melbourne', () => {
  expect(DEFAULT_LOCATION).toEqual({
    suburb: 'North Melbourne',
    post_code: '3051',
    coords: { lat: -37.8008004, long: 144.9485049 },
  })
})
