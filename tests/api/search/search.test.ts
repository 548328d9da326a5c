import { eq } from 'drizzle-orm'
import { beforeAll, describe, expect, it } from 'vitest'
import { searchContracts } from '@/lib/api/contracts/search'
import { SEARCH_SORTS } from '@/lib/search/sorts'
import { LIMITS } from '@/lib/site/limits'
import { listings } from '@/server/listings/tables'
import { countListingsByCategory } from '@/server/search'
import { call, ok } from '../../support/call-api'
import { draftGear, publishGear, publishStudio } from '../../support/listings'
import { newMember, northMelbourne, startSite } from '../../support/site'

const site = startSite()
const CATEGORY = { cameras: 10, mirrorless: 11, cinema: 13, lenses: 20, zooms: 21, other: 0 }
const place = (suburb, post_code) => ({ ...northMelbourne, suburb, post_code })
const [FX3, FX30, KIT, ZOOM, MIC, STAND, LIGHT, EMOJI, STUDIO] = [
  'Sony FX3',
  'Sony FX30',
  'Sony FX3 documentary kit',
  'Canon RF 24-70mm f/2.8',
  'RØDE NTG5',
  'C-stand (100% steel)',
  'Night light',
  '📷',
  'Warehouse studio',
]
let owner

beforeAll(async () => {
  owner = await newMember()
  const plain = { brand: 'Generic', model: 'Standard', kit: [], category_id: CATEGORY.other }
  const catalogue = [
    { name: FX3, price: 100, location: place('Fitzroy', '3065') },
    { name: FX30, model: 'FX30', price: 81, location: place('Geelong', '3220') },
    { name: KIT, price: 200, category_id: CATEGORY.cinema, location: place('Surry Hills', '2010') },
    { ...plain, name: ZOOM, brand: 'Canon', category_id: CATEGORY.zooms, price: 60 },
    { ...plain, name: MIC, brand: 'RØDE', kit: [{ name: 'Boom pole', quantity: 1 }], price: 40 },
    { ...plain, name: STAND, price: 10 },
    { ...plain, name: LIGHT, price: 20, kit: [{ name: 'Sandbag', quantity: 1 }] },
    { ...plain, name: EMOJI, price: 30, kit: [{ name: 'Right angle', quantity: 1 }] },
  ]
  for (const fields of catalogue) await publishGear(owner, fields)
  await publishStudio(owner, { name: STUDIO, price: 300 })
  await draftGear(owner, { name: 'Sony FX3 unfinished cannon' })
})

const filter = (body, page = 1) => call('POST', `/api/products/filter?page=${page}`, { body })
const namesFor = async (body) => (await filter(body)).data.map(({ name }) => name)
const suggest = async (text) =>
  (await ok('GET', `/api/products/search?search=${encodeURIComponent(text)}`)).data

describe('searching by words', () => {
  it.each([
    ['24-70mm f/2.8', [ZOOM]],
    ['24-70 2.8', [ZOOM]],
    ['C-stand', [STAND]],
    ['100%', [STAND]],
    ['(', [STAND]],
    ['%', [STAND]],
    ['📷', [EMOJI]],
    ['rode', [MIC]],
    ['RØDE', [MIC]],
    ['cannon', [ZOOM]],
    ['soney documentry', [KIT]],
    ['docu', [KIT]],
    ['lenses', [ZOOM]],
    ['lens', [ZOOM]],
    ['boom poles', [MIC]],
    ['batteries geelong', [FX30]],
    ['cinema camera', [KIT]],
    ['right', [EMOJI]],
    ['sony fx6', []],
    ['sony canon', []],
    ['unfinished', []],
    ["' & !:* \\", []],
    ["rode' | sony:*", []],
  ])('for %s finds %j', async (name, expected) => {
    expect(await namesFor({ name })).toEqual(expected)
  })

  it('puts the exact title first, then whole words, then longer ones', async () => {
    expect((await suggest('sony fx3')).map(({ name }) => name)).toEqual([FX3, KIT, FX30])
  })

  it('finds a word by a start of any length', async () => {
    for (let length = 1; length <= 'documentarykit'.length; length++) {
      const found = await suggest(`fx3 ${'documentarykit'.slice(0, length)}`)
      expect(
        found.map(({ name }) => name),
        `${length} letters`,
      ).toContain(KIT)
    }
  })

  it('suggests nothing for nothing', async () => expect(await suggest('  ')).toEqual([]))

  it('describes a result as the contract does', async () => {
    const [result] = await suggest(FX3)
    expect(searchContracts['POST /api/products/filter'].paged.parse(result)).toEqual(result)
    expect(result).toMatchObject({
      brand_name: 'Sony',
      category_name: 'Mirrorless cameras',
      category_svg_url: '/generated/icons.svg#camera-01',
      suburb: 'Fitzroy',
      state: 'VIC',
      distance_km: null,
      photos: [{ width: 400 }],
    })
  })
})

describe('filters and sorts', () => {
  const fromHome = northMelbourne.coords

  it.each([
    [{ type: 'location' }, [STUDIO]],
    [{ category_id: [CATEGORY.cameras], sort: 'price_asc' }, [FX30, FX3, KIT]],
    [{ category_id: [CATEGORY.cinema, CATEGORY.lenses], sort: 'price_desc' }, [KIT, ZOOM]],
    [{ category_id: [CATEGORY.other], sort: 'newest' }, [EMOJI, LIGHT, STAND, MIC]],
    [{ price_min: 86, price_max: 105, sort: 'price_asc' }, [FX30, FX3]],
    [{ price_min: 87, price_max: 104 }, []],
    [{ name: 'sony', ...fromHome, sort: 'distance' }, [FX3, FX30, KIT]],
    [{ name: 'sony', ...fromHome, radius_km: 50 }, [FX3]],
    [{ name: 'sony', lat: 90, long: 0, radius_km: 100 }, []],
    [{ name: 'rode', start_date: '10/03/2027' }, [MIC]],
    [{ start_date: '27/02/2027', end_date: '03/03/2027' }, []],
  ])('%j gives %j', async (body, expected) => expect(await namesFor(body)).toEqual(expected))

  it('finds the same listings within a radius with words as without, wherever its edge falls on the map', async () => {
    for (const lat of [-38.4, -38, -37.5, -33.9]) {
      for (const long of [144.2, 144.5, 145.01, 151.5]) {
        for (const radius_km of [30, 60, 110, 900]) {
          const near = { lat, long, radius_km, sort: 'price_asc' }
          const sonys = (await namesFor(near)).filter((name) => name.startsWith('Sony'))
          expect(await namesFor({ ...near, name: 'sony' }), JSON.stringify(near)).toEqual(sonys)
        }
      }
    }
  })

  it('filters by brand', async () => {
    const [{ brand_id }] = await suggest('rode')
    expect(await namesFor({ brand_id: [brand_id] })).toEqual([MIC])
  })

  it('measures from Melbourne to Sydney as 712 km, give or take five', async () => {
    const { data } = await filter({ name: KIT, ...fromHome })
    expect(data[0].distance_km).toBeCloseTo(712, -1)
  })

  it('sorts by review score', async () => {
    for (const [name, reviewScore] of [
      [MIC, 4.9],
      [FX3, 4.2],
    ]) {
      await site.runtime.db.update(listings).set({ reviewScore }).where(eq(listings.name, name))
    }
    expect((await namesFor({ sort: 'rating' })).slice(0, 2)).toEqual([MIC, FX3])
  })

  it.each(['09/03/2027', '10/03/2029'])('refuses a rental from 10/03/2027 to %s', async (end_date) => {
    const { status, errors } = await filter({ start_date: '10/03/2027', end_date })
    expect([status, Object.keys(errors)]).toEqual([422, ['end_date']])
  })

  it("counts public listings by category, a parent with its children's", async () => {
    const counts = await countListingsByCategory(site.runtime.db)
    expect([CATEGORY.cameras, CATEGORY.mirrorless, CATEGORY.other].map((id) => counts.get(id))).toEqual([
      3, 2, 4,
    ])
  })
})

describe('sixty listings that tie', () => {
  beforeAll(async () => {
    for (let made = 0; made < 60; made += 1) await publishGear(owner, { name: 'Twin tripod', price: 50 })
  })

  it.each(SEARCH_SORTS)('each appear once across the pages, by %s', async (sort) => {
    const pages = await Promise.all(
      [1, 2, 3, 4].map((page) => filter({ name: 'twin', sort, ...northMelbourne.coords }, page)),
    )

    expect(pages.map(({ data }) => data.length)).toEqual([24, 24, 12, 0])
    expect(new Set(pages.flatMap(({ data }) => data.map(({ id }) => id))).size).toBe(60)
    expect(pages[3].meta).toEqual({ current_page: 4, last_page: 3, total: 60 })
  })
})

it('finds the first and last words of the longest kit, written in the widest letters', async () => {
  let letter = 0x20000
  const piece = () => `${String.fromCodePoint(letter++, letter++)}${letter % 10}`
  const kit = Array.from({ length: LIMITS.listItems }, () => ({
    name: Array.from({ length: 22 }, piece).join(''),
    quantity: 1,
  }))
  kit.at(-1).name = 'Zebrawood handle'
  await publishGear(owner, { name: 'Quokka rig', kit })
  expect(await namesFor({ name: 'quok zebrawood' })).toEqual(['Quokka rig'])
})
