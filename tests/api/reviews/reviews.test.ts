import { describe, expect, it } from 'vitest'
import { abandonOrdersAfterEach } from '../../support/abandon-orders'
import { call, ok } from '../../support/call-api'
import { publishGear } from '../../support/listings'
import { addToCart, day, setStatus, newRequest, pay } from '../../support/orders'
import { advance, inboxOf, newMember, startSite } from '../../support/site'
import { postgresUrl } from '../../support/test-database'

const site = startSite()
abandonOrdersAfterEach(site)

const WINDOW_HOURS = 14 * 24

const review = ({ token }, order, rating, text = 'All good') =>
  call('POST', `/api/orders/${order.id}/review`, { token, body: { rating, text } })
const stateFor = (member, order) => ok('GET', `/api/orders/${order.id}/review`, member)
const reviewsOf = ({ profile }) => ok('GET', `/api/profiles/${profile.slug}/reviews`)
const profileOf = (member) => ok('GET', '/api/settings/profile', member)
const publishedMails = async ({ profile }) =>
  (await inboxOf(profile.email)).filter(({ subject }) => subject.includes('review of you is published'))

async function request(renter, listings, from = 0) {
  let group
  for (const listing of listings) group = await addToCart(renter, listing, day(from), day(from + 1))
  return pay(renter, group)
}

async function completeRental(owner, listings) {
  const renter = await newMember()
  const order = await request(renter, listings)
  for (const status of ['Accepted', 'PickedUp', 'Returned', 'Completed'])
    await setStatus(owner, order, status)
  expect((await setStatus(renter, order, 'Completed')).data.status).toBe('Completed')
  return { renter, order }
}

async function completed() {
  const owner = await newMember()
  const listing = await publishGear(owner)
  return { owner, listing, ...(await completeRental(owner, [listing])) }
}

describe('a review', () => {
  it('is hidden everywhere until both are in', async () => {
    const { owner, renter, listing, order } = await completed()
    await review(renter, order, 2, 'The battery was flat')

    expect(await stateFor(owner, order)).toMatchObject({
      is_open: true,
      theirs: null,
      is_theirs_written: true,
    })
    expect(await reviewsOf(owner)).toEqual([])
    expect(await ok('GET', `/api/products/${listing.id}/reviews`)).toEqual([])
    expect(await profileOf(owner)).toMatchObject({ review_rate: 0, reviews_count: 0 })
    expect(JSON.stringify(await inboxOf(owner.profile.email))).not.toContain('battery was flat')

    const { data } = await review(owner, order, 5, 'Zoë 🎬')
    expect(data).toMatchObject({ mine: { rating: 5 }, theirs: { rating: 2 } })
    expect(await reviewsOf(owner)).toMatchObject([{ rating: 2, text: 'The battery was flat' }])
    expect(await reviewsOf(renter)).toMatchObject([{ rating: 5, text: 'Zoë 🎬', author_role: 'owner' }])
    expect(await publishedMails(owner)).toHaveLength(1)
    expect(await publishedMails(renter)).toHaveLength(1)
  })

  it('is published alone after 14 days, across a restart, and then reviews close', async () => {
    const { owner, renter, order } = await completed()
    await review(renter, order, 4)
    await advance(WINDOW_HOURS - 1)
    expect(await reviewsOf(owner)).toEqual([])

    await site.restart()
    await advance(1)
    expect(await reviewsOf(owner)).toMatchObject([{ rating: 4 }])
    expect(await publishedMails(owner)).toHaveLength(1)
    expect((await review(owner, order, 1)).status).toBe(409)
    expect(await stateFor(owner, order)).toMatchObject({ is_open: false, theirs: { rating: 4 } })
  })

  it('is written once, by a party, of a completed rental, with 1 to 5 stars', async () => {
    const early = await newRequest()
    expect((await review(early.renter, early.order, 5)).status).toBe(409)

    const { renter, order } = await completed()
    expect((await review(early.renter, order, 5)).status).toBe(404)
    for (const rating of [0, 6, 4.5, '5', null])
      expect((await review(renter, order, rating)).status).toBe(422)
    expect((await review(renter, order, 5, 'x'.repeat(2001))).status).toBe(422)

    expect((await review(renter, order, 5)).status).toBe(200)
    expect((await review(renter, order, 5)).status).toBe(200)
    expect((await review(renter, order, 1)).status).toBe(409)
    expect((await call('GET', '/api/profiles/nobody/reviews')).status).toBe(404)
  })

  it.runIf(postgresUrl)('is counted once when everybody writes at the same moment', async () => {
    const owner = await newMember()
    const listing = await publishGear(owner)
    const rentals = []
    for (let count = 0; count < 3; count++) rentals.push(await completeRental(owner, [listing]))

    const answers = await Promise.all(
      rentals.flatMap(({ renter, order }, index) => [
        review(renter, order, 3 + index),
        review(owner, order, 5),
        review(renter, order, 3 + index),
      ]),
    )
    expect(answers.map(({ status }) => status)).toEqual(Array(9).fill(200))
    const score = { review_rate: 4, reviews_count: 3 }
    expect(await ok('GET', `/api/products/${listing.id}`)).toMatchObject({ ...score, owner: score })
    expect(await publishedMails(owner)).toHaveLength(3)
  })
})

describe('scores', () => {
  it('count a renter’s review for each listing in the order, and sort the search', async () => {
    const owner = await newMember()
    const [camera, lens, light] = [
      await publishGear(owner, { name: 'Quokka camera' }),
      await publishGear(owner, { name: 'Quokka lens' }),
      await publishGear(owner, { name: 'Quokka light' }),
    ]
    for (const [listings, rating] of [
      [[camera, lens], 5],
      [[camera], 4],
      [[camera], 4],
    ]) {
      const { renter, order } = await completeRental(owner, listings)
      await review(renter, order, rating)
      await review(owner, order, 1)
    }

    const results = await ok('POST', '/api/products/filter', { body: { name: 'quokka', sort: 'rating' } })
    expect(results.map(({ id, review_rate, reviews_count }) => [id, review_rate, reviews_count])).toEqual([
      [lens.id, 5, 1],
      [camera.id, 4.3, 3],
      [light.id, 0, 0],
    ])
    expect(await profileOf(owner)).toMatchObject({ review_rate: 4.3, reviews_count: 3 })
    expect(await ok('GET', `/api/products/${lens.slug}/reviews`)).toMatchObject([{ rating: 5 }])
  })

  it('give the acceptance rate and the owner’s cancellations', async () => {
    const owner = await newMember()
    const renter = await newMember()
    const listing = await publishGear(owner, { quantity: 9 })
    const ask = () => request(renter, [listing], 20)

    await setStatus(renter, await ask(), 'Canceled')
    await advance(0)
    expect(await profileOf(owner)).toMatchObject({ acceptance_rate: null, cancellations_count: 0 })

    for (const canceller of [owner, renter, null, null]) {
      const order = await ask()
      await setStatus(owner, order, 'Accepted')
      if (canceller) await setStatus(canceller, order, 'Canceled')
    }
    await setStatus(owner, await ask(), 'Declined')
    await ask()
    await advance(48)
    expect(await profileOf(owner)).toMatchObject({ acceptance_rate: 67, cancellations_count: 1 })
    expect(await profileOf(renter)).toMatchObject({ acceptance_rate: null, cancellations_count: 0 })
  })
})
