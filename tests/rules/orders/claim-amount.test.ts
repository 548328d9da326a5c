import { describe, expect, it } from 'vitest'
import { readClaimAmount } from '@/lib/orders/claim-amount'

const read = (typed) => readClaimAmount(typed, 150_000, 'aud')

describe('the amount of a claim', () => {
  it.each([
    ['120', 12_000],
    ['19.99', 1999],
    [' $1,200.5 ', 120_050],
    ['.50', 50],
    ['1500.00', 150_000],
  ])('reads "%s" as %i cents', (typed, cents) => {
    expect(read(typed)).toEqual({ cents })
  })

  it.each(['', '0', '-5', '1.234', '12,50', '1e3', 'ten'])('refuses "%s"', (typed) => {
    expect(read(typed)).toEqual({ problem: 'Enter an amount in dollars and cents, such as 120.50' })
  })

  it('names the limit', () => {
    expect(read('1500.01')).toEqual({ problem: 'You can claim at most $1,500.00' })
  })
})
