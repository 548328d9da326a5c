import { eq } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { members } from '@/server/accounts/tables'
import { listings } from '@/server/listings/tables'
import { call, ok } from '../../support/call-api'
import { publishGear } from '../../support/listings'
import {
  addToCart,
  askToPay,
  booksOf,
  changeDates,
  confirmPayment,
  day,
  enterCard,
  setStatus,
  newGroup,
  NO_MONEY,
  pay,
  startCheckout,
  statusOf,
} from '../../support/orders'
import { interceptProvider, providerError } from '../../support/provider-faults'
import { advance, inboxOf, newMember, startSite } from '../../support/site'
import { postgresUrl } from '../../support/test-database'

const site = startSite()

const MINUTE = 1 / 60
const HELD = { ...NO_MONEY, held: 10_500 }

const rentalsOf = (renter) => ok('GET', '/api/rentals/tenant', renter)
const subjectsOf = async ({ profile }) => (await inboxOf(profile.email)).map(({ subject }) => subject)
const setPrice = ({ id }, price) => site.runtime.db.update(listings).set({ price }).where(eq(listings.id, id))

async function rivalFor(listing) {
  const renter = await newMember()
  return [renter, await addToCart(renter, listing, day(10), day(12))]
}

function sendWebhook(event, { secret = site.runtime.stripeWebhookSecret, secondsOld = 0 } = {}) {
  const { stripe, clock } = site.runtime
  const payload = JSON.stringify({ id: 'evt_test', object: 'event', ...event })
  const timestamp = clock.realNow() / 1000 - secondsOld
  const signature = stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp })
  return call('POST', '/api/stripe/webhook', { body: payload, headers: { 'stripe-signature': signature } })
}

const eventFor = (
  { payment_intent: id },
  type = 'amount_capturable_updated',
  status = 'requires_capture',
) => ({
  type: `payment_intent.${type}`,
  data: { object: { id, status } },
})

describe('starting a checkout', () => {
  it('answers a differing total with the fresh price, and holds nothing', async () => {
    const { renter, listing, group } = await newGroup()

    expect(await askToPay(renter, group, 100)).toMatchObject({
      status: 409,
      message: expect.stringContaining('US$105'),
      data: { price_info: group.price_info },
    })
    expect((await askToPay(...(await rivalFor(listing)))).status).toBe(200)
  })

  it.each([
    [{ emailVerifiedAt: null }, 'Verify your e-mail address before you pay'],
    [{ signUpCompletedAt: null }, 'Finish signing up before you pay'],
  ])('refuses a member with %o', async (state, message) => {
    const { renter, group } = await newGroup()
    await site.runtime.db.update(members).set(state).where(eq(members.id, renter.profile.id))
    expect(await askToPay(renter, group)).toMatchObject({ status: 409, message })
  })

  it('holds the units for 15 minutes, however often the renter asks', async () => {
    const { renter, listing, group } = await newGroup()
    const rival = await rivalFor(listing)
    const first = await askToPay(renter, group)

    await advance(14 * MINUTE)
    expect((await askToPay(renter, group)).data).toEqual(first.data)
    expect(await askToPay(...rival)).toMatchObject({
      status: 409,
      message: 'Sony FX3 — Already booked on these dates',
    })

    await advance(MINUTE)
    expect((await ok('GET', '/api/cart', renter))[0].held_until).toBeNull()
    expect((await askToPay(...rival)).status).toBe(200)
  })

  it('starts afresh after the hold has lapsed, and cancels the old intent', async () => {
    const { renter, group } = await newGroup()
    const old = await startCheckout(renter, group)
    await advance(1)

    await pay(renter, group)
    await enterCard(old)

    expect(await booksOf(group)).toEqual(HELD)
    expect(await rentalsOf(renter)).toHaveLength(1)
  })

  it('allows five live checkouts and twenty Pending orders', async () => {
    const { renter, listing } = await newGroup()
    const groups = []
    for (let offset = 20; offset <= 40; offset += 1)
      groups.push(await addToCart(renter, listing, day(offset), day(offset)))

    for (const group of groups.slice(0, 5)) await startCheckout(renter, group)
    expect(await askToPay(renter, groups[5])).toMatchObject({
      status: 409,
      message: expect.stringContaining('at most 5'),
    })

    for (const group of groups.slice(0, 20)) await pay(renter, group)
    expect(await askToPay(renter, groups[20])).toMatchObject({
      status: 409,
      message: expect.stringContaining('at most 20'),
    })

    await setStatus(renter, groups[0], 'Canceled')
    await pay(renter, groups[20])
    const secondPage = await call('GET', '/api/rentals/tenant?page=2', renter)
    expect(secondPage).toMatchObject({
      data: [{ order_id: groups[0].id }],
      meta: { last_page: 2, total: 21 },
    })
  })

  it('frees the units at the end of a checkout for which the provider cannot make an intent', async () => {
    const { renter, group } = await newGroup()
    const calls = interceptProvider(site, ({ key }) =>
      key === calls[0].key ? providerError(500) : undefined,
    )

    expect(await askToPay(renter, group)).toMatchObject({
      status: 503,
      message: 'Payment failed — Please try again later or contact support',
    })
    await advance(0.25)
    expect((await ok('GET', '/api/cart', renter))[0].held_until).toBeNull()

    await pay(renter, group)
    expect(await booksOf(group)).toEqual(HELD)
  })
})

describe('paying', () => {
  it('makes no order of a declined card, and takes another', async () => {
    const { renter, group } = await newGroup()
    const secret = await startCheckout(renter, group)

    const declined = await enterCard(secret, '4000 0000 0000 0002')
    expect((await confirmPayment(renter, declined)).status).toBe(422)
    expect(await booksOf(group)).toEqual(NO_MONEY)

    expect((await confirmPayment(renter, await enterCard(secret))).data.order_id).toBe(group.id)
    expect(await ok('GET', '/api/cart', renter)).toEqual([])
  })

  it('makes one order and one charge when the renter goes back and pays again', async () => {
    const { renter, group } = await newGroup()
    const secret = await startCheckout(renter, group)
    const first = await confirmPayment(renter, await enterCard(secret))

    expect(await confirmPayment(renter, await enterCard(secret))).toEqual(first)
    expect((await askToPay(renter, group)).status).toBe(409)
    expect(await rentalsOf(renter)).toHaveLength(1)
    expect(await booksOf(group)).toEqual(HELD)
  })

  it("does not know another member's payment", async () => {
    const { owner, renter, group } = await newGroup()
    const paid = await enterCard(await startCheckout(renter, group))

    expect((await confirmPayment(owner, paid)).status).toBe(404)
    expect((await confirmPayment(renter, { payment_intent: 'pi_unknown' })).status).toBe(404)
  })

  it('cancels the intent when the group changes, but not when the same thing is sent again', async () => {
    const { renter, listing, group } = await newGroup()
    const secret = await startCheckout(renter, group)
    await addToCart(renter, listing, day(10), day(12))
    await changeDates(renter, group, day(10), day(12))
    expect(await startCheckout(renter, group)).toBe(secret)

    const { data: dearer } = await changeDates(renter, group, day(10), day(14))
    const stale = await enterCard(secret)

    expect(dearer).toMatchObject({ price_info: { payable: 315 }, held_until: null })
    expect(stale.status).toBe('canceled')
    expect(await confirmPayment(renter, stale)).toMatchObject({
      status: 422,
      message: expect.stringContaining('cart changed'),
    })
    expect(await rentalsOf(renter)).toEqual([])
  })

  it('releases a card that was authorised just before the group changed', async () => {
    const { renter, group } = await newGroup()
    const paid = await enterCard(await startCheckout(renter, group))
    await changeDates(renter, group, day(10), day(14))

    expect((await confirmPayment(renter, paid)).status).toBe(422)
    expect(await booksOf(group)).toEqual(NO_MONEY)
    expect(await rentalsOf(renter)).toEqual([])
  })
})

describe('a payment that lands after its hold lapsed', () => {
  async function lapsedCheckout() {
    const parts = await newGroup()
    const secret = await startCheckout(parts.renter, parts.group)
    await advance(16 * MINUTE)
    return { ...parts, secret }
  }

  it('makes the order when nothing has changed', async () => {
    const { renter, listing, group, secret } = await lapsedCheckout()
    await confirmPayment(renter, await enterCard(secret))

    expect(await statusOf(renter, group)).toBe('Pending')
    expect((await askToPay(...(await rivalFor(listing)))).status).toBe(409)
  })

  it('is released when the units are gone, and the renter is told once', async () => {
    const { renter, listing, group, secret } = await lapsedCheckout()
    await pay(...(await rivalFor(listing)))
    const late = await enterCard(secret)

    expect(await booksOf(group)).toEqual(NO_MONEY)
    expect(await confirmPayment(renter, late)).toMatchObject({
      status: 422,
      message: 'Sony FX3 — Already booked on these dates. Your card has not been charged.',
    })
    expect(await subjectsOf(renter)).toEqual(['Your request could not be sent'])
  })

  it('is released when the price has changed', async () => {
    const { renter, listing, group, secret } = await lapsedCheckout()
    await setPrice(listing, 300)

    expect((await confirmPayment(renter, await enterCard(secret))).status).toBe(422)
    expect(await booksOf(group)).toEqual(NO_MONEY)
  })
})

describe('webhooks', () => {
  it('make one order, one note and one e-mail each, in any number and order', async () => {
    const { owner, renter, group } = await newGroup()
    const paid = await enterCard(await startCheckout(renter, group))

    const events = [
      eventFor(paid),
      eventFor(paid),
      eventFor(paid, 'payment_failed', 'requires_payment_method'),
    ]
    const answers = await Promise.all(events.map((event) => sendWebhook(event)))
    await advance(0)

    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200])
    const [order, ...others] = await rentalsOf(renter)
    expect([order.status, others]).toEqual(['Pending', []])
    expect(await ok('GET', '/api/chats', owner)).toHaveLength(1)
    expect(await ok('GET', `/api/chats/${order.chat_id}/messages`, owner)).toHaveLength(1)
    expect(await subjectsOf(renter)).toEqual(['Request sent: Sony FX3'])
    expect(await subjectsOf(owner)).toEqual(['New request: Sony FX3'])
  })

  it("believe the provider and not the event's body", async () => {
    const { renter, group } = await newGroup()
    const [intentId] = (await startCheckout(renter, group)).split('_secret')

    expect((await sendWebhook(eventFor({ payment_intent: intentId }))).status).toBe(200)
    expect((await sendWebhook(eventFor({ payment_intent: 'pi_of_another_shop' }))).status).toBe(200)
    await advance(0)
    expect(await rentalsOf(renter)).toEqual([])
  })

  it('are refused with a wrong, old or missing signature', async () => {
    const event = eventFor({ payment_intent: 'pi_any' })

    expect((await sendWebhook(event, { secret: 'whsec_other' })).status).toBe(400)
    expect((await sendWebhook(event, { secondsOld: 301 })).status).toBe(400)
    expect((await call('POST', '/api/stripe/webhook', { body: event })).status).toBe(400)
  })
})

describe.runIf(postgresUrl)('at the same moment', () => {
  async function twentyRivals() {
    const owner = await newMember()
    const listing = await publishGear(owner)
    return { owner, rivals: await Promise.all(Array.from({ length: 20 }, () => rivalFor(listing))) }
  }

  async function expectOneOrder(owner, rivals) {
    const held = []
    for (const [, group] of rivals) held.push((await booksOf(group)).held)
    expect(held.filter(Boolean)).toEqual([10_500])
    expect(await ok('GET', '/api/rentals/lessor', owner)).toHaveLength(1)
  }

  it('twenty checkouts for one unit give one order', async () => {
    const { owner, rivals } = await twentyRivals()

    const statuses = await Promise.all(
      rivals.map(async ([renter, group]) => {
        const intent = await askToPay(renter, group)
        return (
          intent.success ? await confirmPayment(renter, await enterCard(intent.data.client_secret)) : intent
        ).status
      }),
    )

    expect(statuses.toSorted()).toEqual([200, ...Array(19).fill(409)])
    await expectOneOrder(owner, rivals)
  })

  it('twenty late payments for one unit give one order', async () => {
    const { owner, rivals } = await twentyRivals()
    const secrets = []
    for (const rival of rivals) {
      secrets.push(await startCheckout(...rival))
      await advance(16 * MINUTE)
    }

    const answers = await Promise.all(
      rivals.map(async ([renter], index) => confirmPayment(renter, await enterCard(secrets[index]))),
    )

    expect(answers.map(({ status }) => status).toSorted()).toEqual([200, ...Array(19).fill(422)])
    await expectOneOrder(owner, rivals)
  })

  it("one renter's double click gives one intent and one order", async () => {
    const { renter, group } = await newGroup()

    const secrets = await Promise.all([1, 2, 3].map(() => startCheckout(renter, group)))
    const paid = await enterCard(secrets[0])
    const [first, second] = await Promise.all([
      confirmPayment(renter, paid),
      confirmPayment(renter, paid),
      advance(0),
    ])

    expect(new Set(secrets).size).toBe(1)
    expect([first.status, second.data]).toEqual([200, first.data])
    expect(await subjectsOf(renter)).toHaveLength(1)
  })
})
