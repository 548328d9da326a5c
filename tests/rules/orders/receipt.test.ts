import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { paymentRows } from '@/lib/orders/documents/payment-rows'
import { gstIn, receiptRows } from '@/lib/orders/documents/receipt'
import { centsOf } from '@/lib/pricing/price'
import { priceRental } from '@/lib/pricing/price-rental'
import { checkProperty } from '../../support/check-property'

const CAMERA = { name: 'Sony FX3', price: 100, deposit: 500, quantity: 1 }

function rowsFor({
  lines = [CAMERA],
  days = 3,
  studentPercent = 0,
  isGstRegistered = true,
  ...changes
} = {}) {
  const price = priceRental({ lines, days, studentPercent })
  const outcome = {
    rent: centsOf(price).rent,
    fee: centsOf(price).fee,
    awardedToRenter: 0,
    awardedToOwner: 0,
    rentGivenBack: 0,
    depositHeld: centsOf(price).deposit,
    ...changes,
  }
  return receiptRows({ lines, price, currency: 'aud', outcome, isGstRegistered })
}

const amounts = (rows) => rows.map(({ label, cents }) => [label, cents])

describe('GST', () => {
  it.each([
    [11_000, 1000],
    [10_000, 909],
    [5000, 455],
    [5, 0],
    [6, 1],
  ])('in %i cents is %i, to the nearest cent', (cents, gst) => expect(gstIn(cents)).toBe(gst))

  it('is on the discounted rent, and not on the fee or the deposit', () => {
    const { rental, deposit } = rowsFor({ days: 7, studentPercent: 10 })
    expect(amounts(rental)).toEqual([
      ['1 × Sony FX3', 50_000],
      ['Multi-day discount', -10_000],
      ['Student discount', -4000],
      ['Rent, including GST', 36_000],
      ['GST included in the rent', 3273],
      ['Community fee', 2000],
      ['Total for the rental', 38_000],
    ])
    expect(amounts(deposit)).toEqual([
      ['Security deposit', 50_000],
      ['Still held', 50_000],
    ])
  })

  it('is not mentioned for an owner who is not registered', () => {
    expect(JSON.stringify(rowsFor({ isGstRegistered: false }))).not.toContain('GST')
  })
})

describe('a receipt', () => {
  it('shows a late cancellation, with GST on the rent that is kept', () => {
    const { rental, deposit } = rowsFor({ rent: 5000, depositHeld: 0 })
    expect(amounts(rental).slice(1)).toEqual([
      ['Refund for the cancellation', -5000],
      ['Rent, including GST', 5000],
      ['GST included in the rent', 455],
      ['Community fee', 500],
      ['Total for the rental', 5500],
    ])
    expect(amounts(deposit)).toContainEqual(['Released to the renter', -50_000])
  })

  it('takes the renter’s claim from the rent, and the owner’s from the deposit', () => {
    const { rental, deposit } = rowsFor({
      rent: 7450,
      awardedToRenter: 2550,
      awardedToOwner: 12_000,
      depositHeld: 0,
    })
    expect(amounts(rental)).toContainEqual(['Refund for a claim', -2550])
    expect(amounts(deposit).slice(1)).toEqual([
      ['Awarded to the owner for a claim', -12_000],
      ['Released to the renter', -38_000],
      ['Still held', 0],
    ])
  })

  it('always adds up', () => {
    const whole = (max, min = 1) => fc.integer({ min, max })
    const line = fc.record({
      name: fc.constant('Light'),
      price: whole(900),
      deposit: whole(900, 0),
      quantity: whole(5),
    })
    const rental = fc.record({
      lines: fc.array(line, { minLength: 1 }),
      days: whole(90),
      studentPercent: whole(99, 0),
    })
    checkProperty(
      fc.property(rental, whole(100, 0), whole(9000, 0), (terms, keptPercent, awardedToRenter) => {
        const price = priceRental(terms)
        const fee = keptPercent > 0 ? centsOf(price).fee : 0
        const rows = rowsFor({
          ...terms,
          rent: (centsOf(price).rent / 100) * keptPercent,
          fee,
          awardedToRenter,
          depositHeld: 0,
        })
        for (const table of Object.values(rows)) {
          let running = 0
          for (const { cents, look } of table) {
            if (look === 'sum') expect(cents).toBe(running)
            else if (look !== 'aside') running += cents
          }
        }
      }),
    )
  })

  it('counts a refund only once it has gone through, and dates it in the order’s time zone', () => {
    const rows = paymentRows(
      [
        { kind: 'charge', cents: 60_500, reason: null, settledAt: '2027-03-01T14:00:00Z' },
        { kind: 'refund', cents: 10_000, reason: 'Shorter rental', settledAt: '2027-03-05T00:00:00Z' },
        { kind: 'refund', cents: 50_000, reason: 'Deposit', settledAt: null },
      ],
      'Australia/Melbourne',
    )
    expect(rows[0].detail).toBe('Tue 2 Mar 2027')
    expect(amounts(rows).slice(1)).toEqual([
      ['Refunded', -10_000],
      ['Paid by the renter', 50_500],
      ['Refund still to come', 50_000],
    ])
  })
})
