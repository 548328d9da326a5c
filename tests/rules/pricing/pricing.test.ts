import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { ownerEarningsCents } from '@/lib/pricing/owner-earnings'
import { centsOf } from '@/lib/pricing/price'
import { fromPriceInfo, toPriceInfo } from '@/lib/pricing/price-info'
import { dailyPriceWithFee, priceRental } from '@/lib/pricing/price-rental'
import { checkProperty } from '../../support/check-property'

const [columns, ...rows] = readFileSync(new URL('prices.csv', import.meta.url), 'utf8')
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split(','))
const workedPrices = rows.map((row) =>
  Object.fromEntries(columns.map((column, index) => [column, Number(row[index])])),
)

const oneLine = (price, deposit = 0) => [{ price, deposit, quantity: 1 }]
const infoOf = (rental) => toPriceInfo(priceRental(rental))

test.each(workedPrices)(
  '$days days at $dayCost with $studentPercent% off comes to $payable',
  ({ studentPercent, ...expected }) => {
    const lines = oneLine(expected.dayCost, expected.deposit)
    expect(infoOf({ lines, days: expected.days, studentPercent })).toEqual(expected)
  },
)

test('each line says whose money it is, and a kind that comes to nothing has none', () => {
  expect(priceRental({ lines: oneLine(100, 500), days: 7 }).lines).toEqual([
    { kind: 'subPrice', cents: 50_000, whose: 'owner' },
    { kind: 'multiDiscounts', cents: -10_000, whose: 'owner' },
    { kind: 'communityFee', cents: 2000, whose: 'platform' },
    { kind: 'deposit', cents: 50_000, whose: 'renter' },
  ])
})

test('prices and deposits are multiplied by quantity, and the fee is rounded once', () => {
  const lines = [
    { price: 21, deposit: 100, quantity: 3 },
    { price: 11, deposit: 0, quantity: 1 },
  ]
  expect(infoOf({ lines, days: 1 })).toMatchObject({
    dayCost: 74,
    communityFee: 4,
    deposit: 300,
    payable: 378,
  })
})

test.each([
  [1, 105],
  [3, 315],
  [7, 420],
])('a studio that charges every day costs, for %i days, %i', (days, total) => {
  expect(infoOf({ lines: oneLine(100), days, chargeEveryDay: true })).toMatchObject({
    shootDays: days,
    total,
  })
})

test.each([
  [10, 11],
  [100, 105],
  [101, 107],
])('a daily price of %i is shown as %i', (price, shown) => {
  expect(dailyPriceWithFee(price)).toBe(shown)
})

const commissionOf = (commissionPercent) => ({ commissionPercent, depositCostPercent: 0 })

test('the owner funds the student discount and pays commission rounded down to the cent', () => {
  const price = priceRental({ lines: oneLine(85, 500), days: 5, studentPercent: 10 })
  expect(centsOf(price).rent).toBe(22_900)
  expect(ownerEarningsCents(price, commissionOf(0))).toBe(22_900)
  expect(ownerEarningsCents(price, commissionOf(10))).toBe(20_610)
  expect(ownerEarningsCents(price, commissionOf(2.5))).toBe(22_328)
})

test('a fractional commission loses no cent to floating point', () => {
  expect(ownerEarningsCents(priceRental({ lines: oneLine(100), days: 1 }), commissionOf(2.3))).toBe(9770)
})

describe('for any rental', () => {
  const line = fc.record({
    price: fc.integer({ min: 10, max: 100_000 }),
    deposit: fc.nat(100_000),
    quantity: fc.integer({ min: 1, max: 50 }),
  })
  const rentals = fc.record({
    lines: fc.array(line, { minLength: 1, maxLength: 5 }),
    days: fc.integer({ min: 1, max: 365 }),
    studentPercent: fc.nat(99),
    chargeEveryDay: fc.boolean(),
  })
  const forAnyRental = (check) =>
    checkProperty(fc.property(rentals, (rental) => check(infoOf(rental), rental)))

  test('a longer rental never costs less', () =>
    forAnyRental((_, rental) => {
      const totals = Array.from({ length: 365 }, (_, index) => infoOf({ ...rental, days: index + 1 }).total)
      expect(totals).toEqual(totals.toSorted((a, b) => a - b))
    }))

  test('the browser gets the same lines back from the wire', () =>
    forAnyRental((price, rental) => {
      expect(fromPriceInfo(price)).toEqual(priceRental(rental))
    }))

  test('the parts sum to the total', () =>
    forAnyRental((price, rental) => {
      expect(price.subPrice - price.multiDiscounts + price.communityFee - price.studentDiscount).toBe(
        price.total,
      )
      expect(centsOf(priceRental(rental)).rent / 100 + price.communityFee + price.deposit).toBe(price.payable)
    }))

  test('every amount is whole and not negative, and there is always something to pay', () =>
    forAnyRental((price) => {
      expect(Object.values(price).filter((amount) => !Number.isSafeInteger(amount) || amount < 0)).toEqual([])
      expect(price.total).toBeGreaterThan(0)
    }))

  test('the total is never above the advertised daily price for each shoot day', () =>
    forAnyRental((price, { lines }) => {
      const advertised = lines.reduce(
        (sum, { price, quantity }) => sum + dailyPriceWithFee(price) * quantity,
        0,
      )
      expect(price.total).toBeLessThanOrEqual(advertised * price.shootDays)
    }))

  test('a student discount leaves the fee alone and never raises the total', () =>
    forAnyRental((price, rental) => {
      const full = infoOf({ ...rental, studentPercent: 0 })
      expect(price.communityFee).toBe(full.communityFee)
      expect(price.total).toBeLessThanOrEqual(full.total)
    }))
})
