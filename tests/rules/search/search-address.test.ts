import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { searchContracts } from '@/lib/api/contracts/search'
import { listingPath, parseRentalChoice } from '@/lib/listings/listing-address'
import { parseSearch, placeToLookUp, searchFilterOf, searchPath } from '@/lib/search/search-address'
import { appliedFilters, searchTitle, widerSearches } from '@/lib/search/search-labels'
import { checkProperty } from '../../support/check-property'

const parametersOf = (path) => Object.fromEntries(new URL(path, 'http://localhost').searchParams)

const FITZROY = { name: 'Fitzroy 3065', lat: -37.8, long: 144.98 }
const DATES = { start: '2027-03-08', end: '2027-03-10' }
const CATEGORIES = [{ id: 20, title: 'Lenses', children: [{ id: 21, title: 'Zoom lenses' }] }]
const EVERYTHING = {
  name: 'RØDE & 24-70 f/2.8',
  type: 'equipment',
  categoryIds: [21, 0],
  priceMin: 0,
  priceMax: 90,
  place: FITZROY,
  radiusKm: 10,
  dates: DATES,
  sort: 'distance',
  page: 3,
}

describe('a search’s address', () => {
  it('says only what was asked for', () => {
    expect(searchPath({ name: '', page: 1, radiusKm: 5 })).toBe('/search')
    expect(searchPath({ name: 'a7 iii', categoryIds: [0] })).toBe('/search?name=a7%20iii&category_id[0]=0')
  })

  it('reads back as it was written', () => {
    expect(parseSearch(parametersOf(searchPath(EVERYTHING)))).toEqual(EVERYTHING)
  })

  it('becomes the API’s filter', () => {
    expect(searchFilterOf({ place: FITZROY, dates: DATES, categoryIds: [21] })).toEqual({
      category_id: [21],
      lat: -37.8,
      long: 144.98,
      radius_km: 50,
      start_date: '08/03/2027',
      end_date: '10/03/2027',
      sort: 'distance',
    })
  })

  it.each([
    'type=boat&sort=best&page=0&name=%00',
    'category_id[0]=abc&category_id[1]=99999999999&price_min=-1&price_max=1e9',
    'lat=91&long=144&radius_km=5&sort=distance',
    'start_date=2027-02-31&end_date=tomorrow&page=1.5',
    'start_date=2027-03-01&end_date=2999-01-01',
  ])('ignores %s', (query) => {
    expect(parseSearch(parametersOf(`/search?${query}`))).toEqual({})
  })

  it('turns backwards ranges around, and takes one date as one day', () => {
    expect(parseSearch({ price_min: '90', price_max: '20' })).toEqual({ priceMin: 20, priceMax: 90 })
    expect(parseSearch({ start_date: '10/03/2027', end_date: '2027-03-08' }).dates).toEqual(DATES)
    expect(parseSearch({ end_date: DATES.end }).dates).toEqual({ start: DATES.end, end: DATES.end })
  })

  it('asks for a place to be looked up unless it was picked', () => {
    const picked = { place: 'Fitzroy', lat: '-37.8', long: '144.98' }
    expect(placeToLookUp({ place: 'Fitzroy' })).toBe('Fitzroy')
    expect(placeToLookUp(picked)).toBeUndefined()
    expect(placeToLookUp({ ...picked, look_up: 'place' })).toBe('Fitzroy')
  })

  it('gives a filter that the API accepts, whatever it holds', () => {
    const key = fc.constantFrom(...Object.keys(parametersOf(searchPath(EVERYTHING))))
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.integer().map(String), fc.double().map(String))
    const { body } = searchContracts['POST /api/products/filter']
    checkProperty(
      fc.property(fc.dictionary(key, fc.oneof(text, fc.array(text))), (parameters) => {
        expect(body.safeParse(searchFilterOf(parseSearch(parameters))).success).toBe(true)
      }),
    )
  })
})

describe('describing a search', () => {
  it('titles it by its words, category or type, and its place', () => {
    expect(searchTitle({}, CATEGORIES)).toBe('Gear and studios for rent')
    expect(searchTitle({ categoryIds: [21], place: FITZROY }, CATEGORIES)).toBe(
      'Zoom lenses for rent near Fitzroy 3065',
    )
  })

  it('removes one filter at a time, and returns to the first page', () => {
    expect(appliedFilters({ categoryIds: [21], priceMax: 90, page: 3 }, CATEGORIES, 'usd')).toEqual([
      { label: 'Zoom lenses', pathWithout: '/search?price_max=90' },
      { label: 'Up to US$90', pathWithout: '/search?category_id[0]=21' },
    ])
  })

  it('widens a search without losing its words', () => {
    expect(widerSearches({ name: 'fx3', place: FITZROY, radiusKm: 5, sort: 'distance' })).toEqual([
      { label: 'Search all of Australia', path: '/search?name=fx3' },
      { label: 'Browse everything', path: '/search' },
    ])
  })
})

describe('a listing’s address', () => {
  it('keeps the dates, and a quantity that the owner has', () => {
    const parameters = parametersOf(
      listingPath({ type: 'equipment', slug: 'fx3' }, { dates: DATES, quantity: 3 }),
    )
    expect(parseRentalChoice(parameters, 3)).toEqual({ dates: DATES, quantity: 3 })
    expect(parseRentalChoice(parameters, 2)).toEqual({ dates: DATES })
  })
})
