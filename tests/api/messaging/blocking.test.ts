import { describe, expect, it } from 'vitest'
import { call, ok } from '../../support/call-api'
import { publishGear } from '../../support/listings'
import {
  askToPay,
  booksOf,
  canBook,
  confirmPayment,
  day,
  enterCard,
  setStatus,
  newGroup,
  newRequest,
  NO_MONEY,
  pay,
  startCheckout,
  tryAdding,
} from '../../support/orders'
import { advance, inboxOf, newMember, startSite } from '../../support/site'

startSite()

async function block(member, other) {
  const { id } = await ok('POST', `/api/chats/${other.profile.id}`, member)
  await ok('POST', `/api/chats/${id}/block`, member)
  return `/api/chats/${id}`
}

const write = (member, chat) => call('POST', `${chat}/messages`, { ...member, body: { text: 'Hello' } })

describe.each([
  ['owner', 'renter', 'You cannot rent from this owner. Try a similar listing from someone else'],
  ['renter', 'owner', 'You have blocked this owner. Unblock them in your messages to send a request'],
])("the %s's block of the %s", (by, of, problem) => {
  it('stops a request at the cart and at the checkout, until it is lifted', async () => {
    const parties = await newGroup()
    const { renter, listing, group } = parties
    const chat = await block(parties[by], parties[of])

    expect(await tryAdding(renter, listing, day(20), day(21))).toMatchObject({
      status: 409,
      message: problem,
    })
    expect(await ok('GET', '/api/cart', renter)).toMatchObject([
      { problem, blocked_by: by, next_free_dates: null },
    ])
    expect(await askToPay(renter, group)).toMatchObject({ status: 409, message: problem })
    expect(await canBook(listing, day(10), day(12))).toBe(true)
    expect((await tryAdding(renter, await publishGear(await newMember()), day(20), day(21))).status).toBe(200)

    await ok('DELETE', `${chat}/block`, parties[by])
    expect((await pay(renter, group)).id).toBe(group.id)
  })

  it.each([
    ['the browser', confirmPayment],
    ['the webhook', () => advance(0)],
  ])('releases a payment that %s brings after it', async (_, bring) => {
    const parties = await newGroup()
    const { renter, owner, listing, group } = parties
    const secret = await startCheckout(renter, group)
    await block(parties[by], parties[of])
    await bring(renter, await enterCard(secret))

    expect(await booksOf(group)).toMatchObject(NO_MONEY)
    expect((await call('GET', `/api/orders/${group.id}`, renter)).status).toBe(404)
    expect((await inboxOf(renter.profile.email))[0].text).toContain(
      `${problem}.\n\nYou have not been charged`,
    )
    expect(await inboxOf(owner.profile.email)).toEqual([])
    expect(await canBook(listing, day(10), day(12))).toBe(true)
  })

  it("leaves an open order's chat open both ways, and closes it with the order", async () => {
    const parties = await newRequest()
    const { renter, owner, listing, order } = parties
    const chat = await block(parties[by], parties[of])
    const standing = async (member) => [
      (await write(member, chat)).status,
      (await call('POST', `${chat}/photos`, { ...member, body: new FormData() })).status === 409,
      (await ok('GET', chat, member)).can_send,
      (await ok('GET', '/api/chats', member))[0].can_send,
    ]

    for (const member of [renter, owner]) expect(await standing(member)).toEqual([200, false, true, true])
    await setStatus(owner, order, 'Accepted')
    for (const member of [renter, owner]) expect(await standing(member)).toEqual([200, false, true, true])
    expect((await tryAdding(renter, listing, day(20), day(21))).status).toBe(409)
    await advance(1)
    expect((await inboxOf(parties[by].profile.email))[0].subject).toMatch(/sent you 2 messages/)

    await setStatus(renter, order, 'Canceled')
    for (const member of [renter, owner]) expect(await standing(member)).toEqual([409, true, false, false])
    expect(await ok('GET', chat, parties[of])).toMatchObject({ is_blocked: false })
  })
})

it("does not let an order with somebody else open a blocked member's chat", async () => {
  const { renter } = await newRequest()
  const chat = await block(await newMember(), renter)
  expect(await write(renter, chat)).toMatchObject({ status: 409, message: 'This member cannot be messaged' })
})
