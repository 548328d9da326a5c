import { beforeAll, describe, expect, it } from 'vitest'
import { listings } from '@/server/listings/tables'
import { listLandingPages, searchWithFacets, understandPhrase } from '@/server/search'
import { call, ok } from '../../support/call-api'
import { countQueries } from '../../support/count-queries'
import { draftGear, publishGear, publishStudio } from '../../support/listings'
import { newRental, newRequest } from '../../support/orders'
import { newMember, northMelbourne, startSite } from '../../support/site'

const site = startSite()
const [MIRRORLESS, ZOOMS, TRIPODS] = [11, 21, 51]
const surryHills = { ...northMelbourne, suburb: 'Surry Hills', post_code: '2010' }

beforeAll(async () => {
  await newRental({ name: 'Rented zoom', brand: 'Canon', model: 'RF 24-70', category_id: ZOOMS })
  await newRequest({ name: 'Requested camera' })
  const owner = await newMember()
  await publishGear(owner, { name: 'Sony A7 III', model: 'A7 III' })
  await publishStudio(owner, { name: 'Small room', space: 6, specialist: ['Cyclorama'], amenties: ['Wi-Fi'] })
  await publishStudio(owner, {
    name: 'Big room',
    space: 30,
    amenties: ['Wi-Fi'],
    location: surryHills,
    suburb_only: true,
  })
  await draftGear(owner, { name: 'Draft tripod', brand: 'Gitzo', category_id: TRIPODS })
}, 60_000)

const namesFor = async (body) => (await ok('POST', '/api/products/filter', { body })).map(({ name }) => name)
const facetsFor = async (filter) => (await searchWithFacets(site.runtime, filter, 1)).facets
const totals = (choices) =>
  Object.fromEntries(choices.map(({ name, people, total }) => [name ?? people, total]))

describe('facets', () => {
  it.each([
    [{ capacity_min: 6 }, ['Big room', 'Small room']],
    [{ capacity_min: 7 }, ['Big room']],
    [{ features: ['Wi-Fi', 'Cyclorama'] }, ['Small room']],
    [{ features: ['"}, {\\'] }, []],
  ])('filter by %j', async (body, names) => expect(await namesFor(body)).toEqual(names))

  it('count each choice without its own filter, and with the others', async () => {
    const canon = (await facetsFor({})).brands.find(({ name }) => name === 'Canon')
    const gear = await facetsFor({ type: 'equipment', brand_id: [canon.id], category_id: [MIRRORLESS] })
    expect(totals(gear.brands)).toEqual({ Canon: 0, Sony: 2 })
    expect(Object.fromEntries(gear.categories)).toEqual({ 20: 1, [ZOOMS]: 1 })

    const studios = await facetsFor({ type: 'location', capacity_min: 10 })
    expect(studios.types).toEqual({ equipment: 3, location: 1 })
    expect(totals(studios.capacities)).toEqual({ 5: 2, 10: 1, 20: 1, 50: 0 })
    expect(totals(studios.features)).toEqual({ 'Wi-Fi': 1 })
  })

  it('take as many queries for five results as for one', async () => {
    expect(await countQueries(() => facetsFor({}))).toBe(
      await countQueries(() => facetsFor({ capacity_min: 20 })),
    )
  })
})

describe('a place among the words', () => {
  it.each([
    [
      'a7iii near Fitzroy, next weekend',
      { name: 'a7iii', place: { name: 'Fitzroy 3065' }, dates: { start: '2027-03-13' } },
    ],
    ['studio in surry hills', { name: 'studio', place: { name: 'Surry Hills 2010' } }],
    ['built in flash', { name: 'built in flash' }],
    ['fx3 near me', { name: 'fx3' }],
    ['fx3 near Xyzzy', { name: 'fx3', unknownPlace: 'Xyzzy' }],
  ])('is read from %s', async (text, read) =>
    expect(await understandPhrase(site.runtime, text)).toMatchObject(read),
  )

  it('narrows the suggestions', async () => {
    const { data } = await ok('GET', '/api/products/search?search=room%20near%20Bondi')
    expect(data.map(({ name }) => name)).toEqual(['Big room'])
  })
})

describe('browsing', () => {
  it('has a landing page only where something is public', async () => {
    const paths = (await listLandingPages(site.runtime.db)).map(({ path }) => path)
    expect(paths.filter((path) => !path.startsWith('/rent/melbourne/'))).toEqual([
      '/category/cameras',
      '/category/mirrorless-cameras',
      '/category/lenses',
      '/category/zoom-lenses',
      '/category/film-and-video-stages',
      '/category/green-screen-studios',
      '/rent/melbourne',
      '/rent/sydney',
      '/rent/sydney/film-and-video-stages',
      '/rent/sydney/green-screen-studios',
    ])
  })

  it('gives a category’s children, all or only those with listings', async () => {
    const childrenOf = async (flag) =>
      (await ok('POST', `/api/categories/cameras?withListings=${flag}`)).children
    expect(await childrenOf(0)).toHaveLength(5)
    expect(await childrenOf(1)).toMatchObject([{ slug: 'mirrorless-cameras' }])
    expect((await call('POST', '/api/categories/nope?withListings=0')).status).toBe(404)
  })

  it.each([
    ['equipment', '/api/categories-equipment', { cameras: ['mirrorless-cameras'], lenses: ['zoom-lenses'] }],
    ['location', '/api/category-location-space', { 'film-and-video-stages': ['green-screen-studios'] }],
  ])('gives the whole tree under %s, or the part with listings', async (type, listPath, listed) => {
    const root = await ok('POST', `/api/categories/${type}?withListings=0`)
    expect(root).toMatchObject({ id: null, slug: type, children: await ok('GET', listPath) })

    const { children } = await ok('POST', `/api/categories/${type}?withListings=1`)
    expect(children.map((parent) => [parent.slug, parent.children.map(({ slug }) => slug)])).toEqual(
      Object.entries(listed),
    )
  })

  it('ranks the popular by accepted orders, then by listings', async () => {
    const products = await ok('GET', '/api/popular/products')
    expect(products.map(({ name }) => name)).toEqual([
      'Rented zoom',
      'Big room',
      'Small room',
      'Sony A7 III',
      'Requested camera',
    ])
    expect((await ok('GET', '/api/popular/categories')).map(({ id }) => id)).toEqual([ZOOMS, MIRRORLESS, 122])
    expect(await ok('GET', '/api/popular/locations')).toMatchObject([
      { address: 'North Melbourne 3051', suburb: 'North Melbourne', postcode: '3051' },
      { address: 'Surry Hills 2010' },
    ])
  })
})

it('rewrites at start-up what an older normaliser stored, and changes nothing else', async () => {
  const allRows = () => site.runtime.db.select().from(listings).orderBy(listings.id)
  const before = await allRows()
  const outdated = { searchTitle: '', searchText: '', searchSubject: '', searchNames: '', isAccessory: true }
  await site.runtime.db.update(listings).set({ ...outdated, searchVersion: 0 })
  expect(await namesFor({ name: 'a7iii' })).toEqual([])

  await site.restart()
  expect(await allRows()).toEqual(before)
})
