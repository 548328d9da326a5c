import { eq, sql } from 'drizzle-orm'
import sharp from 'sharp'
import { beforeAll, describe, expect, test } from 'vitest'
import { contracts } from '@/lib/api/contracts'
import { previewDecision } from '@/lib/orders/decision'
import { members } from '@/server/accounts/tables'
import { readChatLines } from '@/server/admin'
import { contactMessages } from '@/server/content/tables'
import { messages } from '@/server/messaging/tables'
import { abandonOrdersAfterEach } from '../../support/abandon-orders'
import { call, ok } from '../../support/call-api'
import { countQueries } from '../../support/count-queries'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { draftGear, publishGear } from '../../support/listings'
import {
  addToCart,
  booksOf,
  canBook,
  claim,
  day,
  enterCard,
  confirmPayment,
  mailAbout,
  setStatus,
  newGroup,
  newRental,
  pickedUpRental,
  postTo,
  returnedRental,
  startCheckout,
} from '../../support/orders'
import { requiringAudit } from '../../support/requiring-audit'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()
abandonOrdersAfterEach(site)
let operator
beforeAll(async () => {
  operator = await newMember({ operator: true })
})

const read = (path) => ok('GET', `/api/admin/${path}`, operator)
const act = (path, body = { message: 'Against the rules' }, { token } = operator) =>
  call('POST', `/api/admin/${path}`, { token, body })
const statusOf = async (answer) => (await answer).status
const queued = (kind) => read(`queue?filter=${kind}`)
const queuedIds = async (kind) => (await queued(kind)).map(({ id }) => id)
const lastEntry = async () => (await read('audit'))[0]
const report = ({ token }, subject, id, more = {}) =>
  call('POST', '/api/reports', { token, body: { subject, id, reason: 'scam', ...more } })
const productStatus = ({ id }) => statusOf(call('GET', `/api/products/${id}`))
const setMember = ({ profile }, changes) =>
  site.runtime.db.update(members).set(changes).where(eq(members.id, profile.id))

describe('the audit log', () => {
  test("watches every operator's change, because each is under /api/admin", async () => {
    const calls = Object.keys(contracts).filter((name) => contracts[name].access === 'operator')
    expect(calls.filter((name) => !name.includes(' /api/admin/'))).toEqual([])

    const forgetful = requiringAudit(
      new Request('http://127.0.0.1/api/admin/x', { method: 'POST' }),
      () => new Response(),
    )
    await expect(forgetful).rejects.toThrow('left no audit entry')
  })

  test('an action whose entry cannot be written does not happen', async () => {
    const listing = await publishGear(await newMember())
    const { db } = site.runtime
    await db.execute(sql`alter table audit_entries add constraint refuse check (detail <> 'Unwritable')`)
    expectConsoleError(/audit_entries/)
    expect(await statusOf(act(`listings/${listing.id}/take-down`, { message: 'Unwritable' }))).toBe(500)
    expect(await productStatus(listing)).toBe(200)
  })
})

describe('a dispute', () => {
  test.each([
    { outcome: 'Completed', owner_amount: 12_050, renter_amount: 2500 },
    { outcome: 'Canceled', owner_amount: 1000, renter_amount: 0 },
    { outcome: 'Resumed', owner_amount: 5000, renter_amount: 1000 },
  ])('settled as $outcome moves just the money that the form showed', async (terms) => {
    const { owner, order } = await pickedUpRental()
    await claim(owner, order, 20_000, 'damage')
    const { data: before } = await act(`orders/${order.id}/step-in`)
    expect(await queuedIds('dispute')).toContain(order.id)

    const shown = previewDecision(before, terms)
    await act(`orders/${order.id}/settle`, { ...terms, message: 'The photos are clear' })
    const { captured, refunded, transferred } = await booksOf(order)
    expect([refunded, transferred]).toEqual([shown.sums.to_renter, shown.sums.to_owner])
    expect(captured - refunded - transferred).toBe(shown.platform + shown.held)
    expect(await queuedIds('dispute')).not.toContain(order.id)
    expect(await lastEntry()).toMatchObject({
      action: 'Settled a dispute',
      operator: { id: operator.profile.id },
      subject: { id: order.id, label: `Order ${before.number}` },
      detail: expect.stringContaining('The photos are clear'),
    })
  })
})

describe('suspension', () => {
  test('ends logins, hides the member and queues their orders, and restoring undoes just that', async () => {
    const { owner, listing, order } = await newRental()
    const draft = { id: await draftGear(owner) }
    const barred = await publishGear(owner)
    const { id, slug } = owner.profile
    await act(`listings/${barred.id}/take-down`)

    expect(await statusOf(act(`members/${id}/suspend`, { message: ' ' }))).toBe(422)
    await act(`members/${id}/suspend`, { message: 'Stolen gear' })
    expect(await statusOf(act(`members/${id}/suspend`))).toBe(409)
    expect(await statusOf(call('GET', '/api/cart', owner))).toBe(401)
    expect(await statusOf(call('GET', `/api/profiles/${slug}/reviews`))).toBe(404)
    expect(await productStatus(listing)).toBe(404)
    expect(await canBook(listing, day(30), day(32))).toBe(false)
    expect(await queued('suspension')).toMatchObject([{ id: order.id, stake: { amount: 60_500 } }])
    expect((await mailAbout(owner, 'Your account is suspended'))[0].text).toContain('Stolen gear')

    await act(`members/${id}/restore`, {})
    expect(await Promise.all([listing, draft, barred].map(productStatus))).toEqual([200, 404, 404])
    expect(await queued('suspension')).toEqual([])
  })

  test('a cancelled order leaves the queue, refunded in full', async () => {
    const { renter, order } = await newRental()
    await act(`members/${renter.profile.id}/suspend`)
    expect((await queued('suspension'))[0].summary).toContain('renter is suspended')
    await act(`orders/${order.id}/cancel`)
    expect(await queued('suspension')).toEqual([])
    expect(await booksOf(order)).toMatchObject({ refunded: 60_500 })
  })

  test("stops a checkout that is under way for the member's listing", async () => {
    const { owner, renter, group } = await newGroup()
    const paid = await enterCard(await startCheckout(renter, group))
    await act(`members/${owner.profile.id}/suspend`)
    await confirmPayment(renter, paid)
    expect(await read(`orders?search=${group.id}`)).toEqual([])
    expect(await booksOf(group)).toMatchObject({ held: 0, captured: 0 })
  })

  test("of two owners at once empties the carts that hold both owners' gear", async () => {
    const owners = [await newMember(), await newMember()]
    const renters = [await newMember(), await newMember()]
    // Taken listing by listing, the two owners would reach these carts in opposite orders.
    for (const [index, owner] of owners.entries()) {
      for (const renter of index === 0 ? renters : renters.toReversed()) {
        await addToCart(renter, await publishGear(owner), day(5), day(7))
      }
    }

    const suspensions = owners.map(({ profile }) => statusOf(act(`members/${profile.id}/suspend`)))
    expect(await Promise.all(suspensions)).toEqual([200, 200])
    for (const renter of renters) expect(await ok('GET', '/api/cart', renter)).toEqual([])
  })

  test('is refused for an operator and for nobody', async () => {
    expect(await statusOf(act(`members/${operator.profile.id}/suspend`))).toBe(409)
    expect(await statusOf(act('members/999999/suspend'))).toBe(404)
  })
})

describe('a takedown', () => {
  test('of a listing answers its reports, tells the owner why and leaves no way round', async () => {
    const [owner, reporter] = [await newMember(), await newMember()]
    const listing = await publishGear(owner)
    const { id } = listing
    const own = (path, body) => call('POST', `/api/settings/${path}`, { token: owner.token, body })
    await addToCart(reporter, listing, day(5), day(7))
    await report(reporter, 'listing', id)
    await report(reporter, 'listing', id, { details: 'It is my camera' })
    expect(await queued('report')).toMatchObject([{ summary: 'A scam or spam: “It is my camera”' }])

    await act(`listings/${id}/take-down`, { message: 'Not yours to rent' })
    expect(await queued('report')).toEqual([])
    expect(await mailAbout(reporter, 'We have looked at your report')).toHaveLength(1)
    expect((await mailAbout(owner, 'We took down your listing'))[0].text).toContain('Not yours to rent')
    expect(await ok('GET', '/api/settings/listings', owner)).toMatchObject([
      { takedown_reason: 'Not yours to rent' },
    ])

    expect((await own('listings/public', { ids: [id] })).data.errors[id][0]).toContain(
      'took this listing down',
    )
    expect(await statusOf(own('listing/equipment/update', { id, name: 'Again', status: 'public' }))).toBe(409)
    expect(await statusOf(own(`listings/${id}/duplicate`))).toBe(409)
    expect(await productStatus(listing)).toBe(404)

    await act(`listings/${id}/restore`, {})
    expect(await productStatus(listing)).toBe(200)
  })

  test("that ends during its owner's suspension leaves the listing off until that ends too", async () => {
    const owner = await newMember()
    const listing = await publishGear(owner)
    await act(`listings/${listing.id}/take-down`)
    await act(`members/${owner.profile.id}/suspend`)
    await act(`listings/${listing.id}/restore`)
    expect(await productStatus(listing)).toBe(404)
    await act(`members/${owner.profile.id}/restore`)
    expect(await productStatus(listing)).toBe(200)
  })

  test('of a review takes it out of both scores, and restoring puts it back', async () => {
    const { owner, renter, listing, order } = await returnedRental()
    for (const party of [owner, renter]) await setStatus(party, order, 'Completed')
    const { id } = (await postTo(renter, order, 'review', { rating: 1, text: 'Rubbish' })).data.mine
    expect(await statusOf(report(owner, 'review', id))).toBe(404)
    await postTo(owner, order, 'review', { rating: 5 })
    expect(await statusOf(report(owner, 'review', id))).toBe(200)
    const product = () => ok('GET', `/api/products/${listing.id}`)

    await act(`reviews/${id}/take-down`, { message: 'Abusive' })
    const unscored = { review_rate: 0, reviews_count: 0 }
    expect(await product()).toMatchObject({ ...unscored, owner: unscored })
    expect(await ok('GET', `/api/products/${listing.id}/reviews`)).toEqual([])
    expect(await ok('GET', `/api/orders/${order.id}/review`, owner)).toMatchObject({ theirs: null })
    expect(await ok('GET', `/api/orders/${order.id}/review`, renter)).toMatchObject({
      takedown_reason: 'Abusive',
    })

    await act(`reviews/${id}/restore`)
    expect(await product()).toMatchObject({ reviews_count: 1, owner: { review_rate: 1 } })
  })
})

describe('the queue', () => {
  test('takes a report on a member until it is dismissed, and none on oneself or a draft', async () => {
    const [member, reporter] = [await newMember(), await newMember()]
    expect(await statusOf(report(member, 'member', member.profile.id))).toBe(409)
    expect(await statusOf(report(reporter, 'listing', await draftGear(member)))).toBe(404)
    expect(await statusOf(report(reporter, 'member', member.profile.id, { reason: 'other' }))).toBe(422)

    await report(reporter, 'member', member.profile.id)
    const [id] = await queuedIds('report')
    await act(`reports/${id}/dismiss`, {})
    expect(await queued('report')).toEqual([])
    expect(await statusOf(act(`reports/${id}/dismiss`))).toBe(404)
  })

  test('takes a failed identity check, once, for the operator to refuse or approve', async () => {
    const member = await newMember()
    const { id } = member.profile
    await setMember(member, { identityVerifiedAt: null })
    async function failCheck() {
      const { url } = await ok('POST', '/api/verify/identity/start', { token: member.token, body: {} })
      await ok('POST', '/api/demo/identity', {
        body: { session_id: url.split('/').at(-1), outcome: 'failed' },
      })
      await advance(0)
    }

    await failCheck()
    expect(await queuedIds('identity')).toEqual([String(id)])
    await act(`members/${id}/refuse-identity`, { message: 'The licence has expired' })
    await ok('POST', '/api/verify/identity', member)
    expect(await queued('identity')).toEqual([])

    await failCheck()
    await act(`members/${id}/approve-identity`, {})
    expect(await queued('identity')).toEqual([])
    expect(await productStatus(await publishGear(member))).toBe(200)
  })

  test('takes a refund that failed, and logs what is done about it', async () => {
    const { owner, renter, group } = await newGroup()
    await confirmPayment(renter, await enterCard(await startCheckout(renter, group), '4000000000005126'))
    await setStatus(owner, group, 'Accepted')
    expectConsoleError(/a refund failed/)
    await act(`orders/${group.id}/cancel`)
    await advance(0)
    await advance(48)

    const [failed] = await queued('money')
    expect(failed).toMatchObject({ path: `/admin/orders/${group.id}`, money_actions: ['retry', 'close'] })
    await act(`money-cases/${failed.id}/close`)
    expect(await queued('money')).toEqual([])
    expect(await lastEntry()).toMatchObject({
      action: 'Recorded a sum as paid another way',
      subject: { id: group.id },
    })
  })

  test('pages its kinds as one, oldest first, in a fixed number of queries', async () => {
    const { db, clock } = site.runtime
    const few = await countQueries(() => read('queue'))
    const enquiry = (_, index) => ({
      name: `Sender ${index}`,
      email: 'a@example.com',
      message: 'Hello',
      createdAt: new Date(clock.now() - (100 - index) * 1000),
    })
    await db.insert(contactMessages).values(Array.from({ length: 30 }, enquiry))
    await report(await newMember(), 'member', operator.profile.id)
    expect(await countQueries(() => read('queue'))).toBe(few)

    const { data, meta } = await call('GET', '/api/admin/queue?page=2', operator)
    const all = [...(await read('queue')), ...data]
    expect(new Set(all.map(({ kind, id }) => kind + id)).size).toBe(meta.total)
    expect(all.slice(-2)).toMatchObject([{ title: 'Sender 29' }, { kind: 'report' }])

    const { id } = all.at(-2)
    await act(`enquiries/${id}/close`, {})
    expect((await call('GET', '/api/admin/queue', operator)).meta.total).toBe(meta.total - 1)
  })
})

test('finds a member, a listing and an order by what an operator would have to hand', async () => {
  const { owner, listing, order } = await newRental({ name: 'Hasselblad X2D' })
  await setMember(owner, { firstName: 'Zoë', lastName: "O'Brien", phone: '+61491570156' })
  const found = async (what, search, key = 'id') =>
    (await read(`${what}?search=${encodeURIComponent(search)}`)).map((item) => item[key])

  for (const search of [
    "o'brien zoë",
    owner.profile.email.toUpperCase(),
    '0491 570 156',
    `#${owner.profile.id}`,
  ])
    expect(await found('members', search), search).toEqual([owner.profile.id])
  for (const search of ['hasselb', `https://example.com/equipment/${listing.slug}?quantity=1`])
    expect(await found('listings', search), search).toEqual([listing.id])
  const { number } = await read(`orders/${order.id}`)
  for (const search of [order.id, `Order ${number}`, 'Zoë'])
    expect(await found('orders', search, 'order_id'), search).toEqual([order.id])
  for (const what of ['members', 'listings', 'orders']) expect(await found(what, '%_\\')).toEqual([])
})

test("a chat's photo is closed to the operator until there is a report", async () => {
  const [one, other] = [await newMember(), await newMember()]
  const chat = `/api/chats/${(await ok('POST', `/api/chats/${other.profile.id}`, one)).id}`
  const grey = sharp({ create: { width: 400, height: 300, channels: 3, background: '#888' } })
  const body = new FormData()
  body.append('photos[]', new Blob([await grey.png().toBuffer()]), 'photo.png')
  const [photo] = await ok('POST', `${chat}/photos`, { ...one, body })
  await ok('POST', `${chat}/messages`, { ...one, body: { photo_id: photo.id } })
  const open = () => statusOf(call('GET', `/api/admin/chat-photos/${photo.id}`, operator))

  expect(await open()).toBe(404)
  await report(other, 'member', one.profile.id)
  expect(await open()).toBe(200)
})

test('a party cannot bury a message from the operator by writing more', async () => {
  const { owner, renter, order } = await newRental()
  const path = `/api/chats/${order.chat_id}/messages`
  const { id } = await ok('POST', path, { ...renter, body: { text: 'I dropped it' } })
  const { db } = site.runtime
  const [{ id: _, ...admission }] = await db.select().from(messages).where(eq(messages.id, id))
  await db.insert(messages).values(Array(200).fill({ ...admission, clientId: null, text: 'Hello?' }))

  const read = (page) => readChatLines(site.runtime, renter.profile.id, owner.profile.id, page)
  expect((await read(1)).items.map(({ text }) => text)).toEqual(Array(100).fill('Hello?'))
  expect(await read(3)).toMatchObject({
    items: [{ text: 'I dropped it' }],
    meta: { last_page: 3, total: 201 },
  })
})
