import { describe, expect, it } from 'vitest'
import { loadSuburbs, requireSuburb } from '@/server/places'
import { suburbs } from '@/server/places/tables'
import { ok } from '../../support/call-api'
import { startSite } from '../../support/site'

const site = startSite()

const search = async (q) => Object.values((await ok('POST', '/api/search-pcode', { body: { q } })).data)
const namesFor = async (q) => (await search(q)).map(({ name }) => name)
const find = (suburb, postCode) => requireSuburb(site.runtime.db, { suburb, post_code: postCode })

describe('suburb search', () => {
  it.each([
    ['fitzroy', '3065 Fitzroy VIC'],
    ['richmond', '3121 Richmond VIC'],
    ['richmond nsw', '2753 Richmond NSW'],
    ['Richmond, South Australia', '5033 Richmond SA'],
    ['3051', '3051 North Melbourne VIC'],
    ['2000', '2000 Sydney NSW'],
    ['7025 richmond', '7025 Richmond TAS'],
    ['richmond 70', '7025 Richmond TAS'],
    ['3051 North Melbourne VIC', '3051 North Melbourne VIC'],
    ['SAINT KILDA', '3182 St Kilda VIC'],
    ['st. kílda', '3182 St Kilda VIC'],
    ['mt eliza', '3930 Mount Eliza VIC'],
    ['mount vic', '2786 Mount Victoria NSW'],
    ['oconnor act', "2602 O'Connor ACT"],
    ['o’connor wa', "6163 O'Connor WA"],
    ['mckinnon', '3204 McKinnon VIC'],
    ['darwin', '0800 Darwin NT'],
    ['0800', '0800 Darwin NT'],
    ['Carlton, Victoria, Australia', '3053 Carlton VIC'],
    ['Richmond NSW 2753 Australia', '2753 Richmond NSW'],
    ['12 Smith St, Fitzroy VIC 3065', '3065 Fitzroy VIC'],
    ['Unit 2, 140A Smith Street, Fitzroy, VIC, 3065, Australia', '3065 Fitzroy VIC'],
    ['3/7 Long Rd, Richmond, South Australia', '5033 Richmond SA'],
    ['gold coast', '4217 Gold Coast QLD'],
  ])('puts the right suburb first for %s', async (q, first) => {
    expect((await namesFor(q))[0]).toBe(first)
  })

  it('ranks a whole name, then a name that starts so, then a later word', async () => {
    const found = (await search('bondi')).map(({ suburb }) => suburb)
    expect([found.at(0), found.at(1), found.at(-1)]).toEqual([
      'Bondi',
      expect.stringMatching(/^Bondi /),
      'North Bondi',
    ])
  })

  it.each(['', ' ', '%', '_', 'fitz%', 'f_tzroy', '\\', '(', "'", 'atlantis', '8001', '1001'])(
    'finds nothing for "%s"',
    async (q) => expect(await search(q)).toEqual([]),
  )

  it('places Darwin in the city, where the postcode list has it at sea', async () => {
    const [darwin] = await search('darwin 0800')
    expect(darwin).toMatchObject({
      pcode: '0800',
      lat: expect.closeTo(-12.46, 1),
      long: expect.closeTo(130.84, 1),
    })
  })
})

describe('a named suburb', () => {
  it.each(['north melbourne', 'North Melbourne VIC', '3051 North Melbourne VIC'])(
    'may be spelled %s',
    async (name) => {
      expect(await find(name, '3051')).toMatchObject({
        name: 'North Melbourne',
        state: 'VIC',
        postCode: '3051',
      })
    },
  )

  it.each([
    ['North Melbourne', '3065'],
    ['North Melbourne NSW', '3051'],
    ['North', '3051'],
    ['3051', '3051'],
  ])('is refused as %s in %s', async (name, postCode) => {
    await expect(find(name, postCode)).rejects.toMatchObject({ status: 422 })
  })

  it.each([
    ['Fremantle', '6160', 'Australia/Perth'],
    ['Broken Hill', '2880', 'Australia/Broken_Hill'],
    ['Silverton', '2880', 'Australia/Broken_Hill'],
    ['Lord Howe Island', '2898', 'Australia/Lord_Howe'],
    ['Eucla', '6443', 'Australia/Eucla'],
    ['Norfolk Island', '2899', 'Pacific/Norfolk'],
    ['Christmas Island', '6798', 'Indian/Christmas'],
    ['Mount Victoria', '2786', 'Australia/Sydney'],
  ])('%s %s keeps the time of %s', async (name, postCode, timeZone) => {
    expect(await find(name, postCode)).toMatchObject({ timeZone })
  })
})

it('loads the suburb table once', async () => {
  await loadSuburbs(site.runtime)
  const count = await site.runtime.db.$count(suburbs)
  expect(count).toBeGreaterThan(17_000)
  expect(count).toBeLessThan(18_000)
})
