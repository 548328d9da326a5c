import { beforeAll, describe, expect, it } from 'vitest'
import { orderPhotos } from '@/server/orders/tables'
import { ok } from '../../support/call-api'
import { draftGear, publishGear, uploadPhoto } from '../../support/listings'
import {
  addToCart,
  day,
  setStatus,
  newRequest,
  pay,
  pickedUpRental,
  postTo,
  readOrder,
} from '../../support/orders'
import { advance, newMember, startSite } from '../../support/site'
import { fetchAs, sendAvatar, uploadOrderPhoto } from '../../support/uploads'

const site = startSite()
const VISITOR = null
let operator, stranger

beforeAll(async () => {
  operator = await newMember({ operator: true })
  stranger = await newMember()
})

const statusesFor = ({ url }, ...readers) =>
  Promise.all(readers.map(async (reader) => (await fetchAs(reader, url)).status))
const isPublic = async (photo) => (await statusesFor(photo, VISITOR))[0] === 200

const post = ({ token }, path, body) => ok('POST', `/api/${path}`, { token, body })
const remove = ({ token }, path) => ok('DELETE', `/api/${path}`, { token })
const setPhotos = (owner, listingId, ...photos) =>
  post(owner, `settings/listings/${listingId}/photos`, { photos: photos.map(({ id }) => id) })
const closeAccount = (member) => post(member, 'settings/account/close', { email: member.profile.email })

async function listedPhoto() {
  const owner = await newMember()
  const listing = await publishGear(owner)
  return { owner, listing, photo: listing.photos[0] }
}

describe('an avatar', () => {
  it('is served to nobody once it is replaced or removed', async () => {
    const member = await newMember()
    const first = { url: (await sendAvatar(member)).data.avatar }
    expect(await isPublic(first)).toBe(true)

    const second = { url: (await sendAvatar(member)).data.avatar }
    expect(await statusesFor(first, VISITOR, member, operator)).toEqual([404, 404, 404])
    expect(await isPublic(second)).toBe(true)

    await remove(member, 'settings/avatar')
    expect(await isPublic(second)).toBe(false)
  })
})

describe("a listing's photo", () => {
  it('is served to nobody, at any size, once an edit takes it off', async () => {
    const { owner, listing, photo } = await listedPhoto()
    const other = await uploadPhoto(owner)
    const { fields } = await ok('GET', `/api/settings/listings/${listing.id}`, owner)
    await post(owner, 'settings/listing/equipment/update', { ...fields, id: listing.id, photos: [other.id] })

    for (const [url] of photo.srcset.split(', ').map((size) => size.split(' '))) {
      expect(await statusesFor({ url }, VISITOR, owner, operator)).toEqual([404, 404, 404])
    }
    expect(await isPublic(other)).toBe(true)
  })

  it('stops when it is taken off an imported draft, and not when its form renews it', async () => {
    const owner = await newMember()
    const photo = await uploadPhoto(owner)
    const id = await draftGear(owner, { photos: [photo.id] })
    expect(await isPublic(photo)).toBe(true)

    await setPhotos(owner, id)
    await post(owner, 'settings/listing/photos/renew', { ids: [photo.id] })
    expect(await isPublic(photo)).toBe(false)
  })

  it('is served until the last listing that shares it is deleted', async () => {
    const { owner, listing, photo } = await listedPhoto()
    const copy = await post(owner, `settings/listings/${listing.id}/duplicate`)
    await remove(owner, `settings/listings/${listing.id}`)
    expect(await isPublic(photo)).toBe(true)

    await remove(owner, `settings/listings/${copy.listing_id}`)
    expect(await statusesFor(photo, VISITOR, owner)).toEqual([404, 404])
  })

  it('is for its owner and the operator while it is taken down, though a draft shares it', async () => {
    const { owner, listing, photo } = await listedPhoto()
    await post(owner, `settings/listings/${listing.id}/duplicate`)
    await post(operator, `admin/listings/${listing.id}/take-down`, { message: 'Not their own photo' })
    expect(await statusesFor(photo, VISITOR, stranger, owner, operator)).toEqual([404, 404, 200, 200])

    await post(operator, `admin/listings/${listing.id}/restore`)
    expect(await isPublic(photo)).toBe(true)
  })

  it('stays on a public listing when another that shares it is taken down', async () => {
    const { owner, listing, photo } = await listedPhoto()
    await publishGear(owner, { photos: [photo.id] })
    await post(operator, `admin/listings/${listing.id}/take-down`, { message: 'Listed twice' })
    expect(await isPublic(photo)).toBe(true)
  })

  it('is for its owner and the operator once its listing is unpublished', async () => {
    const { owner, listing, photo } = await listedPhoto()
    await post(owner, 'settings/listings/draft', { ids: [listing.id] })
    expect(await statusesFor(photo, VISITOR, stranger, owner, operator)).toEqual([404, 404, 200, 200])
  })

  it('that no listing has, as one removed before the upgrade, is for its owner after an hour', async () => {
    const owner = await newMember()
    const photo = await uploadPhoto(owner)
    expect(await isPublic(photo)).toBe(true)

    await advance(1)
    await post(owner, 'settings/listing/photos/renew', { ids: [photo.id] })
    expect(await statusesFor(photo, VISITOR, stranger, owner)).toEqual([404, 404, 200])
  })

  it('is hidden with a suspended owner’s listings', async () => {
    const { owner, photo } = await listedPhoto()
    await post(operator, `admin/members/${owner.profile.id}/suspend`, { message: 'Stolen gear' })
    expect(await statusesFor(photo, VISITOR, operator)).toEqual([404, 200])
  })
})

describe('the cover that an order froze', () => {
  it('is only for its parties and the operator once the listing drops it, and no cache keeps it', async () => {
    const { owner, renter, listing, order } = await newRequest()
    await setPhotos(owner, listing.id, await uploadPhoto(owner))

    const cover = (await readOrder(renter, order)).listings[0].photo
    expect(cover.id).toBe(listing.photos[0].id)
    expect(await statusesFor(cover, VISITOR, stranger, renter, owner, operator)).toEqual([
      404, 404, 200, 200, 200,
    ])

    const inPage = await fetchAs(VISITOR, cover.url, { cookie: `userToken=${renter.token}` })
    expect([inPage.status, inPage.headers.get('cache-control')]).toEqual([200, 'private, no-store'])
  })

  it('is all that a closed account leaves, and only for the other party', async () => {
    const { owner, renter, listing, order } = await newRequest()
    const others = [{ url: (await sendAvatar(owner)).data.avatar }, await uploadPhoto(owner)]
    await setStatus(owner, order, 'Declined')
    await closeAccount(owner)

    expect(await statusesFor(listing.photos[0], VISITOR, stranger, renter)).toEqual([404, 404, 200])
    for (const photo of others) expect(await statusesFor(photo, VISITOR, renter)).toEqual([404, 404])
  })
})

it('a shared cache must ask again for every view, and is told when the photo has gone', async () => {
  const { owner, listing, photo } = await listedPhoto()
  const { headers } = await fetchAs(VISITOR, photo.url)
  expect(headers.get('cache-control')).toBe('public, max-age=300, s-maxage=0, must-revalidate')

  const askAgain = () => fetchAs(VISITOR, photo.url, { 'if-none-match': `W/${headers.get('etag')}` })
  expect((await askAgain()).status).toBe(304)
  await remove(owner, `settings/listings/${listing.id}`)
  expect((await askAgain()).status).toBe(404)
})

describe('evidence', () => {
  const recordReturn = (member, order, { id }) =>
    postTo(member, order, 'handovers', { kind: 'return', photos: [id] })

  it('is only what that party uploaded to that order', async () => {
    const { owner, renter, listing, order } = await pickedUpRental()
    const another = await pay(renter, await addToCart(renter, listing, day(20), day(22)))
    await setStatus(owner, another, 'Accepted')
    const ofAnotherOrder = await uploadOrderPhoto(owner, another)

    for (const photo of [listing.photos[0], ofAnotherOrder, await uploadOrderPhoto(renter, order)]) {
      expect((await recordReturn(owner, order, photo)).status).toBe(422)
    }
    expect((await recordReturn(owner, order, await uploadOrderPhoto(owner, order))).status).toBe(200)
  })

  it('that was a listing’s photo in an older order still opens, for its parties alone', async () => {
    const { owner, renter, listing, order } = await pickedUpRental()
    const photo = await uploadPhoto(owner)
    await setPhotos(owner, listing.id, listing.photos[0], photo)
    await site.runtime.db.insert(orderPhotos).values({ orderId: order.id, photoId: photo.id, by: 'owner' })
    await setPhotos(owner, listing.id, listing.photos[0])

    const asEvidence = { url: `/api/orders/${order.id}/photos/${photo.id}` }
    expect(await statusesFor(asEvidence, renter, owner, operator, stranger)).toEqual([200, 200, 200, 404])
    expect(await isPublic(photo)).toBe(false)
  })
})
