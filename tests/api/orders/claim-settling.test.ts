import { describe, expect, it } from 'vitest'
import { HOUR_MS } from '@/lib/calendar/durations'
import { abandonOrdersAfterEach } from '../../support/abandon-orders'
import {
  answerClaim,
  booksOf,
  changeClaim,
  claim,
  DEPOSIT_COST,
  mailAbout,
  setStatus,
  NO_MONEY,
  pickedUpRental,
  postTo,
  readOrder,
  returnedRental,
  statusOf,
} from '../../support/orders'
import { advance, startSite } from '../../support/site'

const site = startSite()
abandonOrdersAfterEach(site)

const PAID = { ...NO_MONEY, captured: 60_500 }
const EARNINGS = 10_000 - DEPOSIT_COST

const tryItems = (member, order, items, more) =>
  postTo(member, order, 'claims', { items, reason: 'See the photos', ...more })
const late = (amount) => ({ kind: 'late', amount })
const damage = (amount) => ({ kind: 'damage', amount })
const latestClaim = async (member, order) => (await readOrder(member, order)).claims.at(-1)
const hoursTo = (instant) => (Date.parse(instant) - site.runtime.clock.now()) / HOUR_MS
const hoursLeft = async (member, order) =>
  hoursTo((await readOrder(member, order)).deadlines.claim_window_closes_at)

async function backTwoDaysLate() {
  const rental = await pickedUpRental()
  await rental.reach(4)
  await setStatus(rental.owner, rental.order, 'Returned')
  return rental
}

describe('gear that comes back late and damaged', () => {
  it('can be claimed for in one claim', async () => {
    const { owner, renter, order } = await backTwoDaysLate()
    const { data: made } = await tryItems(owner, order, [late(20_000), damage(15_050)])
    expect(made).toMatchObject({ amount: 35_050, kind: 'late', items: [late(20_000), damage(15_050)] })
    expect((await mailAbout(renter, 'Claim made'))[0].text).toContain('(late days and damage)')

    await answerClaim(renter, order, made, 'agree')
    expect(await booksOf(order)).toEqual({ ...PAID, transferred: 35_050 })
  })

  it('can be claimed for again after the late days are agreed', async () => {
    const { owner, renter, order } = await backTwoDaysLate()
    const { suggested_late_charge: suggested } = await readOrder(owner, order)
    await answerClaim(renter, order, await claim(owner, order, suggested, 'late'), 'agree')

    expect(await booksOf(order)).toEqual({ ...PAID, transferred: 20_000 })
    expect(await readOrder(owner, order)).toMatchObject({
      status: 'Returned',
      suggested_late_charge: 0,
      claim_options: { max_amount: 30_000 },
    })
    await answerClaim(renter, order, await claim(owner, order, 25_000, 'damage'), 'agree')
    await advance(48)
    expect(await booksOf(order)).toEqual({ ...PAID, refunded: 5000, transferred: 45_000 + EARNINGS })
  })

  it('suggests only the late days that have not been claimed for', async () => {
    const { owner, renter, order, reach } = await pickedUpRental()
    await reach(3)
    await answerClaim(renter, order, await claim(owner, order, 10_000, 'late'), 'agree')
    await reach(5)
    expect(await readOrder(owner, order)).toMatchObject({ late_days: 3, suggested_late_charge: 20_000 })
  })

  it('refuses items that make no sense, and freezes nothing', async () => {
    const { owner, renter, order } = await returnedRental()
    for (const [member, items, more] of [
      [owner, [late(30_000), damage(20_001)]],
      [owner, [damage(100), damage(200)]],
      [owner, [late(0), damage(200)]],
      [owner, [damage(100), { kind: 'no_return', amount: 100 }]],
      [owner, [damage(100)], { amount: 100 }],
      [owner, []],
      [owner, undefined],
      [
        renter,
        [
          { kind: 'no_show', amount: 1 },
          { kind: 'not_as_described', amount: 1 },
        ],
      ],
    ]) {
      expect((await tryItems(member, order, items, more)).status).toBe(422)
    }
    expect(await statusOf(owner, order)).toBe('Returned')
  })
})

it('a renter’s $10 claim moves $10', async () => {
  const { owner, renter, order } = await returnedRental()
  const made = await claim(renter, order, 1000)
  expect((await latestClaim(owner, order)).settlements).toMatchObject({
    agree: { to_renter: 1000, to_owner: 0, status: 'Returned', is_deferred: false },
  })
  await answerClaim(owner, order, made, 'agree')

  expect(await booksOf(order)).toEqual({ ...PAID, refunded: 1000 })
  expect(await readOrder(owner, order)).toMatchObject({
    claim_options: { max_amount: 50_000 },
    completion: { to_renter: 50_000, to_owner: EARNINGS - 1000 },
  })
})

describe('the claim window', () => {
  it('has a day left after the first dispute, and then only stands still', async () => {
    const { owner, order } = await returnedRental()
    await advance(47)
    const first = await claim(owner, order, 50_000)
    await advance(50)

    const { withdraw } = (await latestClaim(owner, order)).settlements
    expect(withdraw).toMatchObject({ to_renter: 0, to_owner: 0, status: 'Returned' })
    await answerClaim(owner, order, first, 'withdraw')
    expect([hoursTo(withdraw.claim_window_closes_at), await hoursLeft(owner, order)]).toEqual([24, 24])
    expect(await booksOf(order)).toEqual(PAID)

    await advance(20)
    const second = await claim(owner, order, 20_000)
    await advance(60)
    await answerClaim(owner, order, second, 'withdraw')
    expect(await hoursLeft(owner, order)).toBe(4)
    await advance(4)
    expect(await booksOf(order)).toEqual({ ...PAID, refunded: 50_000, transferred: EARNINGS })
  })

  it('keeps more than a day when more was left', async () => {
    const { renter, order } = await returnedRental()
    await advance(8)
    const made = await claim(renter, order, 100)
    await advance(30)
    await answerClaim(renter, order, made, 'withdraw')
    expect(await hoursLeft(renter, order)).toBe(40)
  })

  it('is whole when the return was recorded during the dispute', async () => {
    const { owner, renter, order } = await pickedUpRental()
    const made = await claim(renter, order, 100)
    await advance(5)
    await postTo(owner, order, 'handovers', { kind: 'return' })
    await advance(60)
    await answerClaim(renter, order, made, 'withdraw')
    expect(await hoursLeft(owner, order)).toBe(48)
  })

  it('does not move when the dispute is over before it would have begun', async () => {
    const { renter, order } = await pickedUpRental()
    await setStatus(renter, order, 'Returned')
    const { deadlines } = await readOrder(renter, order)
    const made = await claim(renter, order, 100)
    await advance(10)
    expect((await answerClaim(renter, order, made, 'withdraw')).data.deadlines).toEqual(deadlines)
  })
})

describe('changing a claim', () => {
  it('is for its maker, within the deposit, until it is settled', async () => {
    const { owner, renter, order } = await returnedRental()
    const made = await claim(owner, order, 50_000)
    await answerClaim(renter, order, made, 'reject')
    await advance(60)

    expect((await changeClaim(renter, order, made, { amount: 100 })).status).toBe(409)
    for (const amount of [0, 50_001, undefined])
      expect((await changeClaim(owner, order, made, { amount })).status).toBe(422)
    for (let times = 0; times < 2; times += 1) {
      expect((await changeClaim(owner, order, made, { amount: 20_000 })).data).toMatchObject({
        status: 'open',
        amount: 20_000,
        first_amount: 50_000,
        replies: [{ by: 'owner', amount: 20_000 }],
      })
    }
    expect(await mailAbout(renter, 'Claim changed')).toHaveLength(1)

    await answerClaim(renter, order, made, 'agree')
    expect((await changeClaim(owner, order, made, { amount: 30_000 })).status).toBe(409)
    expect(await booksOf(order)).toEqual({ ...PAID, transferred: 20_000 })
  })

  it('binds the other party only to the sum that they saw', async () => {
    const { owner, renter, order } = await returnedRental()
    const made = await claim(owner, order, 10_000)
    await changeClaim(owner, order, made, { items: [damage(10_000), late(30_000)] })
    expect((await changeClaim(owner, order, made, { amount: 100 })).status).toBe(422)

    for (const stale of [{}, { amount: 10_000 }, { shown: { to_renter: 0, to_owner: 10_000 } }])
      expect((await answerClaim(renter, order, made, 'agree', stale)).status).toBe(409)
    expect(await booksOf(order)).toEqual(PAID)
    await answerClaim(renter, order, made, 'agree', { amount: 40_000 })
    expect(await booksOf(order)).toEqual({ ...PAID, transferred: 40_000 })
  })

  it('into a no-show does not cancel the rental for somebody who saw the same sum as a complaint', async () => {
    const { owner, renter, order } = await pickedUpRental()
    const made = await claim(renter, order, 10_000, 'not_as_described')
    const { agree: shown } = (await latestClaim(owner, order)).settlements
    await changeClaim(renter, order, made, { items: [{ kind: 'no_show', amount: 10_000 }] })

    for (const stale of [{}, { amount: 10_000, shown }])
      expect((await answerClaim(owner, order, made, 'agree', stale)).status).toBe(409)
    expect(await booksOf(order)).toEqual(PAID)
  })
})

describe('a lower offer', () => {
  it('settles the claim for that sum when its maker takes it', async () => {
    const { owner, renter, order } = await returnedRental()
    const made = await claim(owner, order, 40_000)
    expect((await answerClaim(owner, order, made, 'take-offer', { amount: 40_000 })).status).toBe(409)
    expect((await answerClaim(owner, order, made, 'offer', { amount: 100 })).status).toBe(409)
    for (const amount of [0, 40_000])
      expect((await answerClaim(renter, order, made, 'offer', { amount })).status).toBe(422)

    await answerClaim(renter, order, made, 'offer', { amount: 15_000, message: 'Half of it is wear' })
    expect((await mailAbout(owner, 'Lower sum offered'))[0].text).toContain('offered US$150.00')
    expect(await latestClaim(owner, order)).toMatchObject({
      offer: 15_000,
      actions: ['take_offer', 'change', 'withdraw', 'reply'],
      settlements: { take_offer: { to_renter: 0, to_owner: 15_000 } },
    })
    expect(await booksOf(order)).toEqual(PAID)

    expect((await answerClaim(renter, order, made, 'take-offer', { amount: 15_000 })).status).toBe(409)
    for (let times = 0; times < 2; times += 1) {
      expect((await answerClaim(owner, order, made, 'take-offer', { amount: 15_000 })).data).toMatchObject({
        status: 'Returned',
        claims: [{ status: 'agreed', amount: 40_000, awarded: 15_000, offer: null }],
      })
    }
    expect(await booksOf(order)).toEqual({ ...PAID, transferred: 15_000 })
  })

  it('does not end the rental for somebody who was answering a claim for late days', async () => {
    const { owner, renter, order, reach } = await pickedUpRental()
    await reach(3)
    const made = await claim(owner, order, 10_000, 'late')
    await changeClaim(owner, order, made, { items: [{ kind: 'no_return', amount: 50_000 }] })

    const offer = async (kind) =>
      (await answerClaim(renter, order, made, 'offer', { amount: 5000, kind })).status
    expect([await offer('late'), await offer(), await offer('no_return')]).toEqual([409, 409, 200])
  })

  it('cannot be taken once it is lowered, taken back or overtaken by a change', async () => {
    const { owner, renter, order } = await returnedRental()
    const made = await claim(owner, order, 40_000)
    for (const spoil of [
      () => answerClaim(renter, order, made, 'offer', { amount: 100 }),
      () => answerClaim(renter, order, made, 'reject'),
      () => changeClaim(owner, order, made, { amount: 30_000 }),
    ]) {
      await answerClaim(renter, order, made, 'offer', { amount: 15_000 })
      await spoil()
      expect((await answerClaim(owner, order, made, 'take-offer', { amount: 15_000 })).status).toBe(409)
    }
    const { replies } = await latestClaim(owner, order)
    expect(replies.map(({ amount }) => amount)).toEqual([15_000, 100, 15_000, 0, 15_000, 30_000])
    expect(await booksOf(order)).toEqual(PAID)
  })
})

it('withdrawing the last claim shows the agreed one that it lets go', async () => {
  const { owner, renter, order } = await returnedRental()
  const owners = await claim(owner, order, 20_000)
  const renters = await claim(renter, order, 4000)
  expect((await readOrder(renter, order)).claims.map(({ settlements }) => settlements)).toMatchObject([
    { agree: { to_owner: 20_000, is_deferred: true } },
    { withdraw: { to_owner: 0 } },
  ])
  await answerClaim(renter, order, owners, 'agree')

  const stale = { shown: { to_renter: 0, to_owner: 0 } }
  expect((await answerClaim(renter, order, renters, 'withdraw', stale)).status).toBe(409)
  const { withdraw: shown } = (await latestClaim(renter, order)).settlements
  expect(shown).toMatchObject({ to_renter: 0, to_owner: 20_000, is_deferred: false })
  await answerClaim(renter, order, renters, 'withdraw', { shown })
  expect(await booksOf(order)).toEqual({ ...PAID, transferred: 20_000 })
})
