import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatCents, formatDollars, toCents } from '@/lib/pricing/money'

test('only Australian dollars get a bare dollar sign', () => {
  expect(formatDollars(1200, 'usd')).toBe('US$1,200')
  expect(formatDollars(1200, 'aud')).toBe('$1,200')
})

test.each([
  [0, '$0.00'],
  [5, '$0.05'],
  [99_999_950, '$999,999.50'],
  [-1250, '-$12.50'],
])('%i cents are written %s', (cents, text) => {
  expect(formatCents(cents, 'aud')).toBe(text)
})

test('dollars become whole cents', () => {
  expect(toCents(105)).toBe(10_500)
  expect(toCents(19.99)).toBe(1999)
})

test('writes any amount as Australian English does', () => {
  fc.assert(
    fc.property(fc.nat(), (amount) => {
      expect(formatDollars(amount, 'aud')).toBe(`$${amount.toLocaleString('en-AU')}`)
      expect(formatCents(amount, 'aud')).toBe(
        (amount / 100).toLocaleString('en-AU', { style: 'currency', currency: 'AUD' }),
      )
    }),
    { seed: 1 },
  )
})
