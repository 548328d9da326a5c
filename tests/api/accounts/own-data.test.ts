import { sql } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { call, dispatch, ok } from '../../support/call-api'
import { publishGear, uploadPhoto } from '../../support/listings'
import {
  addToCart,
  booksOf,
  confirmPayment,
  day,
  enterCard,
  mailAbout,
  setStatus,
  newGroup,
  newRequest,
  NO_MONEY,
  pay,
  postTo,
  readOrder,
  returnedRental,
  startCheckout,
} from '../../support/orders'
import { deletePayouts } from '../../support/payouts'
import { advance, newMember, northMelbourne, startSite } from '../../support/site'
import { postgresUrl } from '../../support/test-database'

const site = startSite()

const close = ({ token, profile }, body = { email: profile.email }) =>
  call('POST', '/api/settings/account/close', { token, body })

async function download({ token }) {
  const headers = { authorization: `Bearer ${token}` }
  return (await dispatch(new Request('http://127.0.0.1/api/settings/account/data', { headers }))).json()
}

const say = (member, { chat_id }, text) =>
  ok('POST', `/api/chats/${chat_id}/messages`, { ...member, body: { text } })

async function finishedRental(options) {
  const rental = await returnedRental(options)
  await setStatus(rental.owner, rental.order, 'Completed')
  await setStatus(rental.renter, rental.order, 'Completed')
  await advance(0)
  return rental
}

/** The tables that hold this text anywhere. The demo's inbox and sandbox stand for outside services. */
async function tablesHolding(text) {
  const { db } = site.runtime
  const { rows } = await db.execute(sql`
    select tablename from pg_tables where schemaname = 'public' and tablename !~ '^(demo|sandbox)_'`)
  const searches = rows.map(
    ({ tablename }) =>
      sql`select ${tablename}::text as name from ${sql.identifier(tablename)} as t where strpos(t::text, ${text}) > 0`,
  )
  return (await db.execute(sql.join(searches, sql` union `))).rows.map(({ name }) => name)
}

describe('downloading my data', () => {
  it('gives my side of everything, without secrets or an unpublished review of me', async () => {
    const { owner, renter, order, listing } = await finishedRental({ pickup_address: '12 Example Street' })
    await say(renter, order, 'Thanks again')
    await postTo(renter, order, 'review', { rating: 2, text: 'Dusty sensor' })

    const data = await download(owner)
    expect(data).toMatchObject({
      profile: { email: owner.profile.email },
      listings: [{ id: listing.id, pickup_address: '12 Example Street' }],
      lendings: [{ order_id: order.id, status: 'Completed' }],
      reviews: { written: [], received: [] },
    })
    expect(data.messages.at(-1)).toMatchObject({ from: renter.profile.name, text: 'Thanks again' })
    expect(JSON.stringify(data)).not.toMatch(/hash|token|Dusty/i)
    expect((await download(renter)).reviews.written).toMatchObject([{ text: 'Dusty sensor' }])
  })
})

describe('closing my account', () => {
  it('needs the password, then ends the login and frees the address', async () => {
    const credentials = { email: 'leaving@example.com', password: 'Right-passw0rd' }
    const { access_token: token, profile } = await ok('POST', '/api/register', { body: credentials })
    const body = { first_name: 'Lee', last_name: 'Ving', phone: '0412 345 678', location: northMelbourne }
    await ok('POST', '/api/register/completion', { token, body })

    expect((await close({ token, profile })).status).toBe(422)
    expect((await close({ token }, { password: 'Wrong-passw0rd' })).status).toBe(422)
    expect((await close({ token }, credentials)).status).toBe(200)

    expect((await call('GET', '/api/settings/profile', { token })).status).toBe(401)
    expect((await call('POST', '/api/login', { body: credentials })).success).toBe(false)
    expect(await mailAbout({ profile }, 'Your account is closed')).toHaveLength(1)
    expect((await call('POST', '/api/register', { body: credentials })).success).toBe(true)
  })

  it('is refused to both parties of an open order, and loses nothing', async () => {
    const { owner, renter, listing } = await newRequest()
    await addToCart(renter, listing, day(20), day(22))
    for (const party of [owner, renter]) expect((await close(party)).status).toBe(409)
    expect(await ok('GET', '/api/cart', renter)).toHaveLength(1)
  })

  it('is refused while a payout is owed', async () => {
    const { owner, renter, order } = await returnedRental()
    await deletePayouts(owner)
    for (const party of [owner, renter]) await setStatus(party, order, 'Completed')
    await advance(0)
    expect((await close(owner)).message).toMatch(/has yet to reach you/)
  })

  it('leaves no personal detail in any table, and keeps the money records', async () => {
    const { owner, renter, order, listing } = await finishedRental({ pickup_address: '77 Secret Lane' })
    const spare = await uploadPhoto(owner)
    await say(owner, order, 'My gate code is 9911')
    await ok('POST', `/api/favourites/${(await publishGear(renter)).id}`, owner)
    const books = await booksOf(order)
    const traces = [owner.profile.email, owner.profile.phone, owner.profile.slug, 'Secret Lane', 'gate code']
    for (const trace of traces) expect(await tablesHolding(trace), trace).not.toEqual([])

    expect((await close(owner)).status).toBe(200)
    await advance(0)

    for (const trace of traces) expect(await tablesHolding(trace), trace).toEqual([])
    for (const path of [`/api/products/${listing.id}`, `/api/get-profile/${owner.profile.slug}`]) {
      expect((await call('GET', path)).status).toBe(404)
    }
    expect((await call('GET', spare.url)).status).toBe(404)
    expect(await booksOf(order)).toEqual(books)
    expect(await readOrder(renter, order)).toMatchObject({
      lessor: { name: 'Former member' },
      money: { charged: books.captured, refunded: books.refunded },
    })
  })

  it("takes a renter's note out of the order, its timeline and the chat", async () => {
    const { owner, renter, group } = await newGroup()
    const body = { pickup_time: null, return_time: null, note: 'I live behind the\nblue door' }
    await ok('POST', `/api/cart/${group.id}/preferences`, { token: renter.token, body })
    const order = await pay(renter, group)
    await setStatus(owner, order, 'Declined', 'Sorry, it is being serviced')
    await advance(0)
    expect(await tablesHolding('blue door')).not.toEqual([])

    expect((await close(renter)).status).toBe(200)

    expect(await tablesHolding('blue door')).toEqual([])
    expect(await ok('GET', `/api/chats/${order.chat_id}/messages`, owner)).toMatchObject([
      { text: expect.stringMatching(/^.* asked to rent .*$/) },
      { text: expect.stringContaining('being serviced') },
    ])
  })

  it.each(['owner', 'renter'])('as the %s makes no order of a checkout under way', async (role) => {
    const parts = await newGroup()
    const secret = await startCheckout(parts.renter, parts.group)
    await close(parts[role])
    await call('POST', '/api/demo/pay', { body: { client_secret: secret, card: '4242424242424242' } })
    expect(await booksOf(parts.group)).toEqual(NO_MONEY)
  })

  it.runIf(postgresUrl)('and a payment at the same moment do not both succeed', async () => {
    for (let round = 0; round < 5; round++) {
      const { owner, renter, group } = await newGroup()
      const paid = await enterCard(await startCheckout(renter, group))
      const outcomes = await Promise.all([close(owner), confirmPayment(renter, paid)])
      expect(outcomes.filter(({ success }) => success)).toHaveLength(1)
    }
  })

  it("refuses somebody else's address as confirmation", async () => {
    expect((await close(await newMember(), { email: 'other@example.com' })).status).toBe(422)
  })
})
