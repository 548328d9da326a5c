import { beforeAll, describe, expect, it } from 'vitest'
import { readPayoutBalance } from '@/server/payments'
import { abandonOrdersAfterEach } from '../../support/abandon-orders'
import { call, ok } from '../../support/call-api'
import {
  booksOf,
  enterCard,
  mailAbout,
  setStatus,
  newGroup,
  newRental,
  newRequest,
  NO_MONEY,
  pickedUpRental,
  readOrder,
  returnedRental,
  startCheckout,
} from '../../support/orders'
import { advance, inboxOf, newMember, startSite } from '../../support/site'

const site = startSite()
abandonOrdersAfterEach(site)

const HELD = { ...NO_MONEY, captured: 60_500, refunded: 50_000 }

let operator
beforeAll(async () => void (operator = await newMember({ operator: true })))

const act = (path, body = { message: 'Under review' }) =>
  ok('POST', `/api/admin/${path}`, { ...operator, body })
const suspend = ({ profile }) => act(`members/${profile.id}/suspend`)
const restore = ({ profile }) => act(`members/${profile.id}/restore`)
const resolve = ({ id }, action, by = operator) => call('POST', `/api/admin/money-cases/${id}/${action}`, by)

const heldPayoutsOf = async (order) =>
  (await ok('GET', '/api/admin/queue?filter=money', operator)).filter(({ path }) => path?.endsWith(order.id))

const mailSaying = async ({ profile }, words) =>
  (await inboxOf(profile.email)).filter(({ subject }) => subject.includes(words))

async function finishedWhileSuspended(options) {
  const rental = await returnedRental(options)
  await suspend(rental.owner)
  await advance(48)
  return { ...rental, held: (await heldPayoutsOf(rental.order))[0] }
}

describe('a suspended owner’s payout', () => {
  it('waits in the queue after its order ends, holds up no refund, and goes once when released', async () => {
    const { order, held } = await finishedWhileSuspended()
    expect(await booksOf(order)).toEqual(HELD)
    expect(held).toMatchObject({ stake: { amount: 9150 }, money_actions: ['release', 'refund'] })
    expect((await resolve(held, 'retry')).status).toBe(409)

    expect((await resolve(held, 'release')).status).toBe(200)
    expect((await resolve(held, 'release')).status).toBe(404)
    expect(await booksOf(order)).toEqual({ ...HELD, transferred: 9150 })
  })

  it('goes when the suspension ends', async () => {
    const { owner, order } = await finishedWhileSuspended()
    await restore(owner)
    expect(await booksOf(order)).toEqual({ ...HELD, transferred: 9150 })
    expect(await heldPayoutsOf(order)).toEqual([])
  })

  it('can go to the renter instead, and then never to the owner', async () => {
    const { owner, order, held } = await finishedWhileSuspended()
    expect((await resolve(held, 'refund')).status).toBe(200)
    expect(await mailSaying(owner, 'US$91.50 goes back to the renter')).toHaveLength(1)
    await restore(owner)
    expect(await booksOf(order)).toEqual({ ...HELD, refunded: 59_150 })

    expect(await readPayoutBalance(site.runtime, owner.profile)).toMatchObject({ paid: 0, owed: 0 })
  })

  it('is not for its own renter to decide, though they are an operator', async () => {
    const { renter, order, held } = await finishedWhileSuspended({ renterTraits: { operator: true } })
    for (const action of ['refund', 'release']) expect((await resolve(held, action, renter)).status).toBe(409)
    expect(await booksOf(order)).toEqual(HELD)
  })

  it('waits too when it is an award on an order that goes on', async () => {
    const { owner, order } = await pickedUpRental()
    await suspend(owner)
    await act(`orders/${order.id}/step-in`)
    await act(`orders/${order.id}/settle`, { message: 'A scratch', outcome: 'Resumed', owner_amount: 2000 })
    expect(await booksOf(order)).toMatchObject({ transferred: 0 })
    expect(await heldPayoutsOf(order)).toMatchObject([{ stake: { amount: 2000 } }])
  })
})

describe('the other party', () => {
  it('of a suspended owner is told what happens next, and again when the suspension ends', async () => {
    const { owner, renter, order } = await newRental()
    await suspend(owner)
    expect(await readOrder(renter, order)).toMatchObject({ is_other_party_suspended: true })
    const [mail, ...more] = await mailSaying(renter, 'account is suspended')
    expect(more).toEqual([])
    expect(mail.text).toContain('cancelled with everything back')
    expect(mail.text).not.toContain('Under review')

    await restore(owner)
    expect(await readOrder(renter, order)).toMatchObject({ is_other_party_suspended: false })
    expect(await mailSaying(renter, 'account is open again')).toHaveLength(1)
  })

  it('of a suspended renter is told too, and is paid as usual', async () => {
    const { owner, renter, order } = await returnedRental()
    await suspend(renter)
    expect(await readOrder(owner, order)).toMatchObject({ is_other_party_suspended: true })
    expect((await mailSaying(owner, 'account is suspended'))[0].text).toContain('you are paid as usual')

    await advance(48)
    expect(await booksOf(order)).toEqual({ ...HELD, transferred: 9150 })
    expect(await readOrder(owner, order)).toMatchObject({ is_other_party_suspended: false })
  })
})

describe('a request', () => {
  it.each([
    ['owner', 'renter'],
    ['renter', 'owner'],
  ])('is cancelled and its hold released when its %s is suspended', async (suspended, other) => {
    const request = await newRequest()
    await suspend(request[suspended])
    expect(await booksOf(request.order)).toEqual(NO_MONEY)
    expect(await readOrder(request[other], request.order)).toMatchObject({ status: 'Canceled' })
    expect((await mailAbout(request[other], 'Request cancelled'))[0].text).toContain('Our team cancelled')
  })

  it('cannot be accepted when its card is authorised after its renter is suspended', async () => {
    const { owner, renter, group } = await newGroup()
    const secret = await startCheckout(renter, group)
    await suspend(renter)
    await advance(0)
    await enterCard(secret)
    expect(await booksOf(group)).toEqual(NO_MONEY)
    expect((await setStatus(owner, group, 'Accepted')).success).toBe(false)
  })
})
