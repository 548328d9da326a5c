import { describe, expect, it } from 'vitest'
import { frameAround } from '@/lib/search/map-results'
import { parseSearch, searchPath } from '@/lib/search/search-address'
import { splitColumns } from '@/lib/search/split-columns'
import { splitWhen, splitWhere } from '@/server/search/split-phrase'

describe('a phrase in the words field', () => {
  it.each([
    ['tomorrow', '2027-03-01', '2027-03-02', '2027-03-02'],
    ['this weekend', '2027-03-01', '2027-03-06', '2027-03-07'],
    ['next weekend', '2027-03-01', '2027-03-13', '2027-03-14'],
    ['this weekend', '2027-03-07', '2027-03-07', '2027-03-07'],
    ['Next Weekend', '2027-03-07', '2027-03-13', '2027-03-14'],
  ])('reads %s on %s as %s to %s', (when, today, start, end) => {
    expect(splitWhen(`fx3, ${when}`, today)).toEqual({ words: 'fx3', dates: { start, end } })
  })

  it.each([
    ['a7iii near St Kilda', { words: 'a7iii', where: 'St Kilda', isSure: true }],
    ['drive in studio in Fitzroy', { words: 'drive in studio', where: 'Fitzroy', isSure: false }],
    ['studio gold coast', { words: 'studio', where: 'gold coast', isSure: true }],
    ['studio north sydney', null],
    ['ronin 4d', null],
  ])('splits %s', (text, parts) => expect(splitWhere(text)).toEqual(parts))
})

describe('brand, capacity and features in an address', () => {
  const parameters = {
    brand_id: ['4', 'x'],
    capacity_min: '10',
    'features[0]': 'Hair & make-up',
    view: 'map',
  }

  it('survive a round trip', () => {
    expect(searchPath(parseSearch(parameters))).toBe(
      '/search?brand_id[0]=4&capacity_min=10&features[0]=Hair%20%26%20make-up&view=map',
    )
  })

  it('are let go when they belong to the other kind of listing', () => {
    expect(searchPath(parseSearch({ ...parameters, type: 'equipment' }))).toBe(
      '/search?type=equipment&brand_id[0]=4&view=map',
    )
    expect(parseSearch({ ...parameters, type: 'location' }).brandIds).toBeUndefined()
  })
})

it('opens a map close on one suburb, and wide on the whole country', () => {
  const [perth, sydney] = [
    { lat: -32, long: 116 },
    { lat: -34, long: 151 },
  ]
  expect(frameAround([perth])).toEqual({ centre: perth, zoom: 13 })
  expect(frameAround([perth, sydney])).toEqual({ centre: { lat: -33, long: 133.5 }, zoom: 3 })
})

it.each([
  [20, [13, 7]],
  [12, [8, 4]],
  [1, [1, 0]],
])('splits a popular list of %i at 65%%', (length, sizes) => {
  expect(splitColumns(Array.from({ length })).map((column) => column.length)).toEqual(sizes)
})
