import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { CANCELLATION_HOURS, refundDeadlines, renterTier } from '@/lib/orders/cancellation-terms'
import { CLAIM_KINDS_OF, kindOfReason } from '@/lib/orders/claims'
import { shareOut } from '@/lib/orders/settlement'
import { centsOf } from '@/lib/pricing/price'
import { priceRental } from '@/lib/pricing/price-rental'
import { lateDays } from '@/server/orders/overdue'
import { checkProperty } from '../../support/check-property'

const priceOf = (price, deposit, days = 3, studentPercent = 0) =>
  priceRental({ lines: [{ price, deposit, quantity: 1 }], days, studentPercent })

const anyAccount = fc
  .tuple(fc.integer({ min: 1, max: 5000 }), fc.nat(9000), fc.integer({ min: 1, max: 365 }), fc.nat(99))
  .map((terms) => priceOf(...terms))
  .chain((price) =>
    fc.record({
      price: fc.constant(price),
      commissionPercent: fc.nat(3000).map((basisPoints) => basisPoints / 100),
      depositCostPercent: fc.nat(1000).map((basisPoints) => basisPoints / 100),
      ownerAwardCents: fc.nat(centsOf(price).deposit),
      renterAwardCents: fc.nat(centsOf(price).rent),
    }),
  )

const ENDINGS = ['completed', 'full', 'half', 'none']

describe('sharing out the price', () => {
  const account = {
    price: priceOf(101, 500),
    commissionPercent: 2.5,
    depositCostPercent: 0,
    ownerAwardCents: 0,
    renterAwardCents: 0,
  }

  test.each([
    ['under-way', 0, 0, 0],
    ['deposit-freed', 50_000, 0, 0],
    ['completed', 50_000, 9848, 852],
    ['full', 60_700, 0, 0],
    ['half', 55_050, 4924, 726],
    ['none', 50_000, 9848, 852],
  ])('%s', (stage, renter, owner, platform) => {
    expect(shareOut(account, stage)).toEqual({ renter, owner, platform })
  })

  test('takes commission on the rent kept, and none on a claim', () => {
    const claimed = { ...account, ownerAwardCents: 20_000, renterAwardCents: 100 }
    expect(shareOut(claimed, 'completed')).toEqual({ renter: 30_100, owner: 29_750, platform: 850 })
  })

  describe("the deposit's cost", () => {
    const costed = (rent, deposit, more = {}) => ({
      ...account,
      price: priceOf(rent, deposit),
      commissionPercent: 0,
      depositCostPercent: 1.7,
      ...more,
    })

    test.each([
      ['deposit-freed', 50_000, 0, 0],
      ['completed', 50_000, 19_150, 1850],
      ['full', 71_000, 0, 0],
      ['half', 60_000, 9150, 1850],
      ['none', 50_000, 19_150, 1850],
    ])(
      'moves from the owner to the platform, and never from the renter: %s',
      (stage, renter, owner, platform) => {
        expect(shareOut(costed(200, 500), stage)).toEqual({ renter, owner, platform })
      },
    )

    test('is rounded down to the cent', () => {
      expect(shareOut(costed(200, 57), 'completed').owner).toBe(20_000 - 96)
    })

    test('takes no more than the rent left after commission, and nothing from a claim', () => {
      const claimed = costed(20, 2000, { commissionPercent: 10, ownerAwardCents: 5000 })
      expect(shareOut(claimed, 'completed')).toEqual({ renter: 195_000, owner: 5000, platform: 2100 })
    })
  })

  test('adds up to what was paid, in whole cents, however an order ends', () => {
    checkProperty(
      fc.property(anyAccount, fc.constantFrom(...ENDINGS), (drawn, stage) => {
        const shares = Object.values(shareOut(drawn, stage))
        expect(shares.every((cents) => Number.isInteger(cents) && cents >= 0)).toBe(true)
        expect(shares.reduce((sum, cents) => sum + cents)).toBe(centsOf(drawn.price).payable)
      }),
    )
  })

  test('never takes back what an earlier stage sent', () => {
    checkProperty(
      fc.property(anyAccount, fc.constantFrom(...ENDINGS), (drawn, stage) => {
        const shares = ['under-way', 'deposit-freed', stage].map((step) => shareOut(drawn, step))
        for (const party of ['renter', 'owner']) {
          const amounts = shares.map((share) => share[party])
          expect(amounts).toEqual(amounts.toSorted((a, b) => a - b))
        }
      }),
    )
  })
})

describe("a renter's notice", () => {
  const hoursBefore = (hours) => new Date(Date.parse('2027-03-10T00:00:00+11:00') - hours * 3_600_000)
  const acceptedAt = (hours) => ({
    terms: CANCELLATION_HOURS,
    acceptedAt: hoursBefore(hours),
    pickupDayStartsAt: hoursBefore(0),
  })

  test.each([
    [100, 48, 'full'],
    [100, 47.99, 'half'],
    [100, 24, 'half'],
    [100, 23.99, 'none'],
    [30, 28, 'full'],
    [30, 27.99, 'half'],
    [25, 23, 'full'],
    [25, 22.99, 'none'],
  ])('accepted %d hours before the pickup day and cancelled at %d is %s', (accepted, cancelled, tier) => {
    expect(renterTier(acceptedAt(accepted), hoursBefore(cancelled)).tier).toBe(tier)
  })

  test('has no grace past the start of the pickup day', () => {
    expect(refundDeadlines(acceptedAt(1))).toEqual({ full: hoursBefore(0), half: null })
  })
})

test('late days start the day after the return day', () => {
  expect(['2027-03-08', '2027-03-10', '2027-03-12'].map((back) => lateDays('2027-03-10', back))).toEqual([
    0, 0, 2,
  ])
})

test.each([
  ['Missing items: two batteries', 'missing_items'],
  ['late', 'late'],
  ['Lately the mount has been loose', 'damage'],
])('a claim that reads "%s" is of the kind %s', (reason, kind) => {
  expect(kindOfReason(CLAIM_KINDS_OF.owner, reason)).toBe(kind)
})
