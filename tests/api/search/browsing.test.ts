import { describe, expect, it } from 'vitest'
import { findPublicMember } from '@/server/accounts'
import { listFavourites } from '@/server/favourites'
import {
  countListingsBySuburb,
  countListingsOfType,
  listOwnerListings,
  relatedListings,
} from '@/server/search'
import { call, ok } from '../../support/call-api'
import { draftGear, publishGear, publishStudio } from '../../support/listings'
import { newMember, northMelbourne, startSite } from '../../support/site'

const site = startSite()
const idsOf = (listings) => listings.map(({ id }) => id)

describe('reverse geocoding', () => {
  it.each([
    [northMelbourne.coords, 'North Melbourne 3051'],
    [{ lat: -37.7995, long: 144.9785 }, 'Fitzroy 3065'],
    [{ lat: -41.29, long: 162 }, undefined],
  ])('places %j in %s', async (body, address) => {
    expect((await ok('POST', '/api/reverse-geocode', { body }))?.address).toBe(address)
  })
})

describe("another member's profile", () => {
  it('holds their public name and nothing private', async () => {
    const { profile } = await newMember()
    const answer = await ok('GET', `/api/get-profile/${profile.slug}`)
    expect(answer).toMatchObject({
      data: { name: 'Demo M.', first_name: 'Demo', status: 2, reviews: 0 },
      profile: { id: profile.id, user_id: profile.id, is_email_verified: true, is_phone_verified: true },
    })
    for (const secret of [profile.email, profile.phone, profile.last_name]) {
      expect(JSON.stringify(answer)).not.toContain(secret)
    }
    expect((await call('GET', '/api/get-profile/nobody')).status).toBe(404)
  })
})

describe('favourites', () => {
  it("are each member's own, latest first, and safe to repeat", async () => {
    const [owner, member] = [await newMember(), await newMember()]
    const [first, second] = [await publishGear(owner), await publishGear(owner)]
    for (const { id } of [first, second, first]) await ok('POST', `/api/favourites/${id}`, member)
    await ok('DELETE', `/api/favourites/${first.id}`, owner)

    expect(await ok('GET', '/api/favourites', member)).toEqual([second.id, first.id])
    expect(idsOf(await listFavourites(site.runtime, member.profile))).toEqual([second.id, first.id])
    expect(await listFavourites(site.runtime, owner.profile)).toEqual([])

    await ok('DELETE', `/api/favourites/${second.id}`, member)
    expect(await ok('GET', '/api/favourites', member)).toEqual([first.id])
  })

  it('never reveal a draft', async () => {
    const [owner, member] = [await newMember(), await newMember()]
    expect((await call('POST', `/api/favourites/${await draftGear(owner)}`, member)).status).toBe(404)

    const { id } = await publishGear(owner)
    await ok('POST', `/api/favourites/${id}`, member)
    await ok('POST', '/api/settings/listings/draft', { token: owner.token, body: { ids: [id] } })
    expect(await listFavourites(site.runtime, member.profile)).toEqual([])
  })
})

describe("a listing's neighbours", () => {
  it("are its owner's other public listings, and others of its kind close by", async () => {
    const inHobart = {
      location: { suburb: 'Hobart', post_code: '7000', coords: { lat: -42.88, long: 147.33 } },
    }
    const [owner, other] = [await newMember(), await newMember()]
    const listing = await publishGear(owner, inHobart)
    const sibling = await publishGear(owner, inHobart)
    const rival = await publishGear(other, inHobart)
    await draftGear(owner, inHobart)
    await publishStudio(other, inHobart)
    await publishGear(other)

    const { fromOwner, similar } = await relatedListings(site.runtime, listing)
    expect([idsOf(fromOwner), idsOf(similar)]).toEqual([[sibling.id], [rival.id]])
    expect(idsOf((await listOwnerListings(site.runtime, owner.profile.id, 1)).items)).toEqual([
      sibling.id,
      listing.id,
    ])
  })
})

describe('what the browsing pages count', () => {
  const darwin = { suburb: 'Darwin', post_code: '0800', coords: { lat: -12.46, long: 130.84 } }
  const OTHER = 0

  it('is public listings by suburb, and by type within "Other"', async () => {
    const owner = await newMember()
    const fields = { location: darwin, category_id: OTHER }
    await publishGear(owner, fields)
    await publishGear(owner, fields)
    await publishStudio(owner, fields)
    await draftGear(owner, fields)

    const suburbs = await countListingsBySuburb(site.runtime.db, 100)
    expect(suburbs.filter(({ name }) => name.startsWith('Darwin'))).toMatchObject([{ total: 3 }])
    expect((await countListingsOfType(site.runtime.db, 'location')).get(OTHER)).toBe(1)
  })
})

it("a member's public page knows what they confirmed, but not the address or the number", async () => {
  const { profile } = await newMember()
  const member = await findPublicMember(site.runtime, profile.slug)

  expect(member).toMatchObject({ is_email_verified: true, is_phone_verified: true })
  expect(Object.values(member ?? {})).not.toContain(profile.email)
  expect(Object.values(member ?? {})).not.toContain(profile.phone)
})
