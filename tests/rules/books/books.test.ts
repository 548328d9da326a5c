import { parse } from 'csv-parse/sync'
import { describe, expect, it } from 'vitest'
import { axisTop } from '@/lib/books/chart-scale'
import { PERIOD_RULES, PERIODS } from '@/lib/books/periods'
import { splitCents } from '@/lib/books/sums'
import { addDays } from '@/lib/calendar/day'
import { toCsv } from '@/server/platform/sheets/to-csv'

describe('a sheet', () => {
  const readBack = (cell) => parse(toCsv([[cell, 'next']]), { bom: true })[0][0]

  it.each(['=1+1', '+61', '-1', '@SUM(A1)', ' =1', '\t=1', '\n=1', '＝1'])('marks %j as text', (text) => {
    expect(readBack(text)).toBe(`'${text}`)
  })

  it('starts with a byte-order mark, and leaves other text and numbers alone', () => {
    expect(toCsv([['RØDE', -5, null, 'a;=1']])).toBe('\uFEFFRØDE,-5,,"a;=1"\r\n')
    expect(readBack('1/4"-20, long')).toBe('1/4"-20, long')
  })
})

it('splits cents without losing one', () => {
  expect(splitCents(100, [1, 1, 1])).toEqual([33, 34, 33])
  expect(splitCents(1, [5, 95])).toEqual([0, 1])
})

it('tops an axis with a round number that halves', () => {
  expect([0, 3, 10, 11, 999, 1001].map((largest) => axisTop(largest))).toEqual([2, 4, 10, 20, 1000, 2000])
})

it.each(PERIODS)('covers %s without a gap, up to today', (period) => {
  for (const today of ['2027-01-01', '2027-03-31', '2028-02-29']) {
    const steps = PERIOD_RULES[period].steps(today)
    expect(steps.slice(1).map(({ start }) => start)).toEqual(
      steps.slice(0, -1).map(({ end }) => addDays(end, 1)),
    )
    expect(steps.at(-1).start <= today && today <= steps.at(-1).end).toBe(true)
  }
})
