import { describe, expect, it } from 'vitest'
import { ok } from '../../support/call-api'
import { draftGear, draftStudio, publishGear, publishStudio } from '../../support/listings'
import { newMember, northMelbourne, startSite } from '../../support/site'

startSite()

const ask = (path, query, member) => ok('GET', `${path}?${new URLSearchParams(query)}`, member)

describe('suggestions', () => {
  it.each([
    ['so', 'Sony'],
    ['rode', 'RØDE'],
    ['APUT', 'Aputure'],
    ['generic', undefined],
    ['(%', undefined],
  ])('for the brand %s start with %s', async (q, best) => {
    expect((await ask('/api/gear/brands', { q }))[0]).toBe(best)
  })

  it.each([
    [
      { brand: 'sony', q: 'a7 iv' },
      { brand: 'Sony', model: 'Alpha 7 IV' },
    ],
    [{ q: 'eos r5' }, { brand: 'Canon', model: 'EOS R5' }],
    [{ brand: 'Nikon', q: 'eos r5' }, undefined],
    [{ q: 'fixed lens' }, undefined],
  ])('for the model %o start with %o', async (query, best) => {
    expect((await ask('/api/gear/models', query))[0]).toEqual(best)
  })
})

describe('the price guide', () => {
  it("gives other owners' public prices for the model, else the category, and none from too few", async () => {
    const [asker, other] = [await newMember(), await newMember()]
    const guide = async (model) => {
      const query = { type: 'equipment', category_id: 11, brand: 'sony', model }
      return (await ask('/api/settings/listing/price-guide', query, asker)).guide
    }
    await publishGear(asker, { price: 999 })
    await draftGear(other, { price: 999 })
    await publishGear(other, { price: 80 })
    await publishGear(other, { price: 100 })
    expect(await guide('fx3')).toBeNull()

    await publishGear(other, { price: 150 })
    await publishGear(other, { price: 20, model: 'A6000' })
    expect(await guide('fx3')).toEqual({ basis: 'model', count: 3, low: 80, median: 100, high: 150 })
    expect(await guide('FX6')).toEqual({ basis: 'category', count: 4, low: 20, median: 80, high: 100 })
  })

  it('looks across the top-level category when the chosen one has too few', async () => {
    const [asker, other] = [await newMember(), await newMember()]
    const guide = async (category_id) =>
      (await ask('/api/settings/listing/price-guide', { type: 'equipment', category_id }, asker)).guide
    await publishGear(other, { category_id: 20, price: 30 })
    await publishGear(other, { category_id: 21, price: 40 })
    await publishGear(other, { category_id: 22, price: 50 })

    const lenses = { basis: 'category', count: 3, low: 30, median: 40, high: 50 }
    expect([await guide(20), await guide(24), await guide(30)]).toEqual([lenses, lenses, null])
  })
})

describe("a listing's place", () => {
  const pin = { lat: -37.8051, long: 144.9432 }
  const pinned = { ...northMelbourne, coords: pin }

  it('is remembered for its owner alone, from the same kind of listing first, without the pin', async () => {
    const owner = await newMember()
    const last = async (member, type) =>
      (await ask('/api/settings/listing/last-pickup', { type }, member)).pickup
    await draftStudio(owner, { location: pinned, pickup_address: '1 Studio Lane' })
    expect(await last(owner, 'equipment')).toMatchObject({ pickup_address: '1 Studio Lane' })

    await draftGear(owner, { pickup_address: '2 Home Street', pickup_hours: 'Evenings' })
    await draftGear(owner)
    expect(await last(owner, 'equipment')).toMatchObject({
      pickup_address: '2 Home Street',
      pickup_hours: 'Evenings',
    })
    expect((await last(owner, 'location')).pickup_address).toBe('1 Studio Lane')
    expect((await last(owner, 'location')).location.coords).not.toEqual(pin)
    expect(await last(await newMember(), 'equipment')).toBeNull()
  })

  it('is public as a pin only for a studio that shows it', async () => {
    const owner = await newMember()
    const { coords: centre } = (await publishGear(owner)).location
    const shown = await publishStudio(owner, { location: pinned, suburb_only: false })
    const hidden = await publishStudio(owner, { location: pinned, suburb_only: true })
    const gear = await publishGear(owner, { location: pinned })
    expect([shown, hidden, gear].map(({ location }) => location.coords)).toEqual([pin, centre, centre])
  })
})
