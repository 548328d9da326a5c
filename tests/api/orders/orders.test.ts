import { eq } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { listings } from '@/server/listings/tables'
import { moneyMoves } from '@/server/payments/tables'
import { abandonOrdersAfterEach } from '../../support/abandon-orders'
import { call, ok } from '../../support/call-api'
import { expectConsoleError } from '../../support/fail-on-console-error'
import {
  addToCart,
  askToPay,
  booksOf,
  day,
  setStatus,
  newGroup,
  newRequest,
  NO_MONEY,
  pay,
  readOrder,
  statusOf,
} from '../../support/orders'
import { failIndeterminately, interceptProvider, providerError } from '../../support/provider-faults'
import { advance, inboxOf, newMember, startSite } from '../../support/site'
import { postgresUrl } from '../../support/test-database'

const site = startSite({ OWNER_COMMISSION_PERCENT: '3' })
abandonOrdersAfterEach(site)

const CAPTURED = { ...NO_MONEY, captured: 10_500 }
const PICKUP = { pickup_address: '12 Errol Street', pickup_hours: 'Weekdays after 4 pm' }

const subjectsOf = async ({ profile }) => (await inboxOf(profile.email)).map(({ subject }) => subject)
const eventsOf = async (member, order) =>
  (await readOrder(member, order)).events.map(({ type, by }) => [type, by])
const movesOf = ({ id }) =>
  site.runtime.db.select().from(moneyMoves).where(eq(moneyMoves.orderId, id)).orderBy(moneyMoves.sequence)
const keysOf = (calls, wanted, order) =>
  calls.filter(({ action, id }) => action === wanted && id === order.payment_intent).map(({ key }) => key)

async function isFreeAgain({ listing, group }) {
  const renter = await newMember()
  return (await askToPay(renter, await addToCart(renter, listing, group.start_date, group.end_date))).success
}

describe('a Pending order', () => {
  it('shows each party its own side, and a stranger nothing', async () => {
    const { owner, renter, order } = await newRequest()
    const stranger = await newMember()

    expect(await readOrder(owner, order)).toMatchObject({
      role: 'owner',
      actions: ['Accepted', 'Declined'],
      owner_earnings: 9700,
    })
    expect(await readOrder(renter, order)).toMatchObject({
      role: 'renter',
      actions: ['Canceled'],
      owner_earnings: null,
    })
    expect((await call('GET', `/api/orders/${order.id}`, stranger)).status).toBe(404)
    expect((await setStatus(stranger, order, 'Accepted')).status).toBe(404)
  })

  it('keeps its lines and price when the listing changes', async () => {
    const { renter, listing, order } = await newRequest({ is_deposit: true, deposit: 500 })
    const before = await readOrder(renter, order)

    await site.runtime.db
      .update(listings)
      .set({ name: 'Renamed', price: 900, deposit: 1 })
      .where(eq(listings.id, listing.id))

    expect(before).toMatchObject({
      listings: [{ name: 'Sony FX3', price: 100, photo: listing.photos[0] }],
      price_info: { payable: 605 },
    })
    expect(await readOrder(renter, order)).toEqual(before)
  })

  it('refuses the moves that are not open to the caller', async () => {
    const { owner, renter, order } = await newRequest()
    for (const status of ['Pending', 'Accepted', 'Declined', 'Expired', 'Completed']) {
      expect((await setStatus(renter, order, status)).status).toBe(409)
    }
    for (const status of ['Canceled', 'Expired', 'PickedUp'])
      expect((await setStatus(owner, order, status)).status).toBe(409)
    expect((await setStatus(owner, order, 'Paid')).status).toBe(422)
  })

  it('moves between tabs and badges', async () => {
    const { owner, renter, order } = await newRequest()
    const idsIn = async (member, list) =>
      (await ok('GET', `/api/rentals/${list}`, member)).map(({ order_id }) => order_id)
    const badges = (member) => ok('GET', '/api/settings/notification/count', member)

    expect(await badges(owner)).toEqual({
      accepted: 0,
      pending: 1,
      messages: 1,
      chat_ids: [{ chat_id: order.chat_id, messages: 1 }],
    })
    expect(await badges(renter)).toEqual({ accepted: 1, pending: 0, messages: 0, chat_ids: [] })
    expect(await idsIn(owner, 'lessor?status=new')).toEqual([order.id])
    expect(await idsIn(owner, 'tenant')).toEqual([])

    await setStatus(owner, order, 'Accepted')
    expect(await idsIn(owner, 'lessor?status=new')).toEqual([])
    expect(await idsIn(owner, 'lessor?status=active')).toEqual([order.id])
    expect(await idsIn(renter, 'tenant?status=canceled')).toEqual([])
    expect(await badges(owner)).toMatchObject({ pending: 0 })
  })
})

describe('accepting', () => {
  it('captures once under the id of its money row, however often it is sent', async () => {
    const { owner, renter, order } = await newRequest()
    const calls = interceptProvider(site)

    expect((await setStatus(owner, order, 'Accepted', 'See you at four')).data.status).toBe('Accepted')
    expect((await setStatus(owner, order, 'Accepted')).status).toBe(200)

    const [row] = await movesOf(order)
    expect(await booksOf(order)).toEqual(CAPTURED)
    expect(keysOf(calls, 'capture', order)).toEqual([row.id])
    expect(
      (await site.runtime.stripe.paymentIntents.retrieve(order.payment_intent)).metadata.capture_id,
    ).toBe(row.id)
    expect(await eventsOf(renter, order)).toEqual([
      ['Pending', 'renter'],
      ['Accepted', 'owner'],
    ])
    expect(await subjectsOf(renter)).toHaveLength(2)
    expect((await ok('GET', `/api/chats/${order.chat_id}/messages`, renter)).at(-1).text).toContain(
      'See you at four',
    )
  })

  it('is what reveals names, phones and the pickup address', async () => {
    const { owner, renter, order } = await newRequest(PICKUP)
    const seenByRenter = async () =>
      JSON.stringify([
        await readOrder(renter, order),
        await inboxOf(renter.profile.email),
        await ok('GET', `/api/chats/${order.chat_id}/messages`, renter),
      ])

    const before = await seenByRenter()
    for (const secret of [
      owner.profile.phone,
      owner.profile.email,
      'Demo Member',
      ...Object.values(PICKUP),
    ]) {
      expect(before).not.toContain(secret)
    }

    await setStatus(owner, order, 'Accepted')
    expect((await readOrder(renter, order)).contact).toEqual({
      full_name: 'Demo Member',
      phone: owner.profile.phone,
      ...PICKUP,
      pickup_address: '12 Errol Street, North Melbourne',
    })
    expect((await readOrder(owner, order)).contact.phone).toBe(renter.profile.phone)
    expect((await inboxOf(renter.profile.email))[0].text).toContain(PICKUP.pickup_address)
  })
})

describe('a request that does not go ahead', () => {
  it('stays Declined when an older tab accepts', async () => {
    const request = await newRequest(PICKUP)
    const { owner, renter, order } = request
    const calls = interceptProvider(site)

    await setStatus(owner, order, 'Declined', 'It is being serviced')
    expect(await isFreeAgain(request)).toBe(true)
    expect((await setStatus(owner, order, 'Declined')).status).toBe(200)
    expect(await setStatus(owner, order, 'Accepted')).toMatchObject({
      status: 409,
      message: 'This request has already been declined',
    })

    expect(await booksOf(order)).toEqual(NO_MONEY)
    expect(keysOf(calls, 'cancel', order)).toHaveLength(1)
    expect(await readOrder(renter, order)).toMatchObject({ status: 'Declined', contact: null, actions: [] })
    expect((await subjectsOf(renter)).toSorted()).toEqual([
      'Request declined: Sony FX3',
      'Request sent: Sony FX3',
    ])
  })

  it('is cancelled by the renter, who alone may repeat that', async () => {
    const request = await newRequest()
    const { owner, renter, order } = request

    expect((await setStatus(renter, order, 'Canceled')).data.status).toBe('Canceled')
    expect((await setStatus(renter, order, 'Canceled')).status).toBe(200)
    expect((await setStatus(owner, order, 'Canceled')).status).toBe(409)
    expect(await booksOf(order)).toEqual(NO_MONEY)
    expect(await isFreeAgain(request)).toBe(true)
  })

  it('expires after 48 hours, across a restart', async () => {
    const request = await newRequest()
    const { renter, order } = request
    const { expires_at: expiresAt } = await readOrder(renter, order)

    await advance(47.9)
    expect(await statusOf(renter, order)).toBe('Pending')
    await site.restart()
    await advance(5)

    expect((await readOrder(renter, order)).events.at(-1)).toMatchObject({
      type: 'Expired',
      by: 'system',
      at: expiresAt,
    })
    expect(await booksOf(order)).toEqual(NO_MONEY)
    expect(await isFreeAgain(request)).toBe(true)
  })

  it('expires at the end of the pickup day, even if no sweep has run', async () => {
    const { owner, renter, listing } = await newGroup()
    const order = await pay(renter, await addToCart(renter, listing, day(0), day(2)))
    const expiresAt = new Date((await readOrder(owner, order)).expires_at)

    await site.runtime.clock.moveTo(expiresAt)

    expect(expiresAt.toLocaleTimeString('en-GB', { timeZone: 'Australia/Melbourne' })).toBe('00:00:00')
    expect(await setStatus(owner, order, 'Accepted')).toMatchObject({
      status: 409,
      message: 'This request has expired',
    })
    expect(await booksOf(order)).toEqual(NO_MONEY)
  })

  it('is cancelled when the hold on the card is gone', async () => {
    const request = await newRequest()
    await site.runtime.stripe.paymentIntents.cancel(request.order.payment_intent)
    await advance(0)

    expect((await eventsOf(request.renter, request.order)).at(-1)).toEqual(['Canceled', 'system'])
    expect(await isFreeAgain(request)).toBe(true)
  })
})

describe('when the provider fails', () => {
  it('a refused capture cancels the order and releases the card', async () => {
    const request = await newRequest()
    const { owner, renter, order } = request
    interceptProvider(site, ({ action }) =>
      action === 'capture' ? providerError(402, { type: 'card_error' }) : undefined,
    )

    expect(await setStatus(owner, order, 'Accepted')).toMatchObject({
      status: 409,
      message: expect.stringContaining('could not be charged'),
    })
    expect(await readOrder(renter, order)).toMatchObject({ status: 'Canceled', contact: null })
    expect(await booksOf(order)).toEqual(NO_MONEY)
    expect((await movesOf(order)).map(({ kind, status }) => [kind, status])).toEqual([
      ['capture', 'refused'],
      ['release', 'done'],
    ])
    expect(await isFreeAgain(request)).toBe(true)
  })

  it('a capture whose answer was lost is looked up, not sent again', async () => {
    const { owner, order } = await newRequest()
    await advance(0)
    let isDown = false
    const calls = interceptProvider(site, async ({ action }, passOn) => {
      if (action === 'capture') isDown = (await passOn()).ok
      return isDown ? providerError(500) : undefined
    })

    expect((await setStatus(owner, order, 'Accepted')).data).toMatchObject({
      status: 'Pending',
      is_capturing: true,
    })
    isDown = false
    await advance(0.1)

    expect(await statusOf(owner, order)).toBe('Accepted')
    expect(keysOf(calls, 'capture', order)).toHaveLength(1)
    expect(await booksOf(order)).toEqual(CAPTURED)
  })

  it('a stored 500 is waited out under the same key, while other moves and expiry wait', async () => {
    const { owner, renter, order } = await newRequest()
    await advance(47.99)
    const { keys } = failIndeterminately(site, /capture$/)

    await setStatus(owner, order, 'Accepted')
    await advance(0.02)
    expect(await readOrder(renter, order)).toMatchObject({
      status: 'Pending',
      is_capturing: true,
      actions: [],
      contact: null,
    })
    expect((await setStatus(renter, order, 'Canceled')).status).toBe(409)
    expect((await setStatus(owner, order, 'Declined')).status).toBe(409)
    expect((await setStatus(owner, order, 'Accepted')).status).toBe(200)

    await advance(27)
    expect(await statusOf(renter, order)).toBe('Accepted')
    expect(await booksOf(order)).toEqual(CAPTURED)
    expect(new Set(keys).size).toBe(1)
  })

  it('a capture that never works is parked, and the order ends when the hold lapses', async () => {
    expectConsoleError(/a money move needs the operator/)
    const { owner, order } = await newRequest()
    interceptProvider(site, ({ action }) => (action === 'capture' ? providerError(503) : undefined))

    await setStatus(owner, order, 'Accepted')
    await advance(30)
    expect(await movesOf(order)).toMatchObject([{ status: 'parked', lastError: 'The provider failed.' }])

    await advance(7 * 24)
    expect(await statusOf(owner, order)).toBe('Canceled')
    expect(await booksOf(order)).toEqual(NO_MONEY)
  })

  it('a decline stands, and its release is tried until it works', async () => {
    const { owner, order } = await newRequest()
    let isDown = true
    interceptProvider(site, ({ action }) => (action === 'cancel' && isDown ? providerError(429) : undefined))

    expect((await setStatus(owner, order, 'Declined')).data.status).toBe('Declined')
    expect((await booksOf(order)).held).toBe(10_500)
    isDown = false
    await advance(0.1)
    expect(await booksOf(order)).toEqual(NO_MONEY)
  })

  it("an order's later moves wait for an earlier one", async () => {
    const { owner, renter, group } = await newGroup()
    await askToPay(renter, group)
    await advance(1)
    let isDown = true
    interceptProvider(site, ({ action }) => (action === 'cancel' && isDown ? providerError(429) : undefined))
    const order = await pay(renter, group)

    await setStatus(owner, order, 'Accepted')
    expect((await booksOf(order)).captured).toBe(0)
    isDown = false
    await advance(0.1)
    expect(await booksOf(order)).toEqual(CAPTURED)
  })
})

describe.runIf(postgresUrl)('at the same moment', () => {
  it('accepting and cancelling have one winner, and the money follows it', async () => {
    for (let round = 0; round < 5; round += 1) {
      const { owner, renter, order } = await newRequest()
      const [accept, cancel] = await Promise.all([
        setStatus(owner, order, 'Accepted'),
        setStatus(renter, order, 'Canceled'),
        advance(0),
      ])

      expect([accept.status, cancel.status].toSorted()).toEqual([200, 409])
      expect(await booksOf(order)).toEqual(accept.success ? CAPTURED : NO_MONEY)
    }
  })

  it('many acceptances and workers capture once', async () => {
    const { owner, order } = await newRequest()
    const calls = interceptProvider(site)

    await Promise.all([advance(0), ...Array.from({ length: 8 }, () => setStatus(owner, order, 'Accepted'))])

    expect(keysOf(calls, 'capture', order)).toHaveLength(1)
    expect(await eventsOf(owner, order)).toHaveLength(2)
  })
})
