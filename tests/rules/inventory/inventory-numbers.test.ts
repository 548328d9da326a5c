import { describe, expect, it } from 'vitest'
import { readWholeNumber } from '@/server/inventory/read-number'

describe('a number in a sheet', () => {
  it.each([
    '1200',
    '1,200',
    '$1,200.00',
    'A$1200',
    'AUD 1 200',
    '1200,00',
    '1.200,00',
    '1200.0',
    '1.2E+03',
    '１２００',
    '$1200/day',
  ])('reads %s as 1200', (text) => expect(readWholeNumber('Price', text)).toEqual({ value: 1200 }))

  it.each(['', '-', '$ -', 'N/A'])('reads "%s" as none', (text) =>
    expect(readWholeNumber('Deposit', text)).toEqual({ value: null }),
  )

  it.each([
    ['1.200', 'could mean 1200 or 1.2. Write it without the point'],
    ['55.50', 'must be a whole number'],
    ['55,5', 'must be a whole number'],
    ['-$40', 'cannot be negative'],
    ['12,00,0', 'is not a number'],
    ['€40', 'is not a number'],
    ['40 a week', 'is not a number'],
  ])('names what is wrong with %s', (text, reason) =>
    expect(readWholeNumber('Price', text)).toEqual({ problem: `Price “${text}” ${reason}` }),
  )
})
