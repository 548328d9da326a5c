import { expect, test } from 'vitest'
import { pickupAddressOf } from '@/server/orders/pickup-details'

test.each([
  ['12 Example Street', '12 Example Street, Fitzroy'],
  ['12 Fitzroy St', '12 Fitzroy St, Fitzroy'],
  ['12 Fitzroy Street, FITZROY', '12 Fitzroy Street, FITZROY'],
  ['12 Example Street Fitzroy VIC 3065', '12 Example Street Fitzroy VIC 3065'],
  ['Outside Fitzroy station', 'Outside Fitzroy station'],
  ['', ''],
])('a pickup at "%s" in Fitzroy reads "%s"', (pickupAddress, whole) => {
  expect(pickupAddressOf({ pickupAddress, suburb: 'Fitzroy' })).toBe(whole)
})
