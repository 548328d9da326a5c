import { describe, expect, it } from 'vitest'
import { abandonOrdersAfterEach } from '../../support/abandon-orders'
import { call, ok } from '../../support/call-api'
import { expectConsoleError } from '../../support/fail-on-console-error'
import {
  answerClaim,
  booksOf,
  canBook,
  claim,
  confirmPayment,
  DEPOSIT_COST,
  enterCard,
  mailAbout,
  setStatus,
  newGroup,
  newRental,
  NO_MONEY,
  pickedUpRental,
  postTo,
  readOrder,
  returnedRental,
  startCheckout,
  statusOf,
  tryClaiming,
} from '../../support/orders'
import { interceptProvider, providerError } from '../../support/provider-faults'
import { advance, newMember, startSite } from '../../support/site'
import { uploadOrderPhoto } from '../../support/uploads'

const site = startSite({ OWNER_COMMISSION_PERCENT: '10' })
abandonOrdersAfterEach(site)

const PAID = { ...NO_MONEY, captured: 60_500 }

describe('making a claim', () => {
  it('is bounded by the deposit or the rent, to one at a time, from the pickup day', async () => {
    const { owner, renter, order, reach } = await newRental()
    expect((await tryClaiming(renter, order, 100)).status).toBe(409)
    await reach(0)

    expect((await readOrder(owner, order)).claim_options).toEqual({
      kinds: ['damage', 'missing_items', 'late'],
      max_amount: 50_000,
    })
    for (const [member, amount, kind] of [
      [owner, 50_001],
      [renter, 10_001],
      [owner, 0],
      [owner, 100, 'no_show'],
    ]) {
      expect((await tryClaiming(member, order, amount, kind)).status).toBe(422)
    }
    expect((await setStatus(owner, order, 'Disputed')).status).toBe(409)
    expect((await tryClaiming(await newMember(), order, 100)).status).toBe(404)

    expect(await claim(owner, order, 50_000)).toMatchObject({ kind: 'damage', status: 'open' })
    expect((await tryClaiming(owner, order, 100)).status).toBe(409)
    expect(await readOrder(renter, order)).toMatchObject({
      status: 'Disputed',
      actions: [],
      claim_options: { max_amount: 10_000 },
    })
    expect(await mailAbout(renter, 'Claim made')).toHaveLength(1)
  })

  it('lets an owner with no deposit object to a return that did not happen', async () => {
    const { owner, renter, listing, order, reach, dayOf } = await pickedUpRental({
      is_deposit: false,
      deposit: 0,
    })
    await setStatus(renter, order, 'Returned')
    await reach(3)
    const made = await claim(owner, order, 0, 'no_return')

    expect(await readOrder(owner, order)).toMatchObject({ is_overdue: true, returned_date: null })
    expect(await canBook(listing, dayOf(4), dayOf(5))).toBe(false)
    expect((await answerClaim(owner, order, made, 'withdraw')).data).toMatchObject({
      status: 'Returned',
      is_overdue: false,
    })
  })
})

describe('a claim after the return', () => {
  it('freezes the money through rejection and replies, and is paid without commission once agreed', async () => {
    const { owner, renter, order } = await returnedRental()
    const photo = await uploadOrderPhoto(renter, order)
    const made = await claim(owner, order, 12_050)

    expect((await answerClaim(owner, order, made, 'agree')).status).toBe(409)
    expect((await answerClaim(renter, order, made, 'withdraw')).status).toBe(409)
    expect((await answerClaim(renter, order, made, 'replies')).status).toBe(422)
    await answerClaim(renter, order, made, 'reject', { message: 'It was there before', photos: [photo.id] })
    await answerClaim(owner, order, made, 'replies', { message: 'Not in the pickup photos' })
    await advance(60)

    expect(await booksOf(order)).toEqual(PAID)
    expect((await readOrder(renter, order)).claims).toMatchObject([
      {
        status: 'rejected',
        actions: ['agree', 'offer', 'reply'],
        replies: [{ by: 'renter', photos: [{ id: photo.id }] }, { by: 'owner' }],
      },
    ])

    expect((await answerClaim(renter, order, made, 'agree')).data.status).toBe('Returned')
    expect((await answerClaim(renter, order, made, 'agree')).status).toBe(200)
    expect((await answerClaim(owner, order, made, 'withdraw')).status).toBe(409)
    expect(await booksOf(order)).toEqual({ ...PAID, transferred: 12_050 })
    await advance(48)
    expect(await booksOf(order)).toEqual({
      ...PAID,
      refunded: 37_950,
      transferred: 9000 + 12_050 - DEPOSIT_COST,
    })
  })

  it("waits for the other party's claim too", async () => {
    const { owner, renter, order } = await returnedRental()
    const owners = await claim(owner, order, 20_000)
    const renters = await claim(renter, order, 4000)

    expect((await answerClaim(renter, order, owners, 'agree')).data.status).toBe('Disputed')
    expect(await booksOf(order)).toEqual(PAID)
    await answerClaim(owner, order, renters, 'agree')
    expect(await booksOf(order)).toEqual({ ...PAID, refunded: 4000, transferred: 20_000 })
    await advance(48)
    expect(await booksOf(order)).toEqual({
      ...PAID,
      refunded: 34_000,
      transferred: 5400 + 20_000 - DEPOSIT_COST,
    })
  })

  it('by the renter leaves a deposit that the owner has freed alone', async () => {
    const { owner, renter, order } = await returnedRental()
    await setStatus(owner, order, 'Completed')
    const made = await claim(renter, order, 5000)

    expect((await readOrder(owner, order)).claim_options).toBeNull()
    await answerClaim(owner, order, made, 'agree')
    expect(await booksOf(order)).toEqual({ ...PAID, refunded: 55_000 })
    await setStatus(renter, order, 'Completed')
    expect(await booksOf(order)).toEqual({ ...PAID, refunded: 55_000, transferred: 4500 - DEPOSIT_COST })
  })
})

describe('a claim while the rental goes on', () => {
  it('is paid when agreed, and counts against later claims and the final payout', async () => {
    const { owner, renter, order } = await pickedUpRental()
    const renters = await claim(renter, order, 3000)
    expect((await answerClaim(owner, order, renters, 'agree')).data.status).toBe('PickedUp')
    await answerClaim(renter, order, await claim(owner, order, 10_000), 'agree')

    expect(await booksOf(order)).toEqual({ ...PAID, refunded: 3000, transferred: 10_000 })
    expect((await readOrder(owner, order)).claim_options.max_amount).toBe(40_000)
    await setStatus(owner, order, 'Returned')
    const withdrawn = await claim(owner, order, 100)
    expect((await answerClaim(owner, order, withdrawn, 'withdraw')).data.status).toBe('Returned')
    await advance(48)
    expect(await booksOf(order)).toEqual({
      ...PAID,
      refunded: 43_000,
      transferred: 6300 + 10_000 - DEPOSIT_COST,
    })
  })

  it('does not let a renter announce a return, agree and leave with the deposit', async () => {
    const { owner, renter, order, reach } = await pickedUpRental()
    await reach(3)
    const made = await claim(owner, order, 10_000, 'late')
    await postTo(renter, order, 'handovers', { kind: 'return' })

    expect((await answerClaim(renter, order, made, 'agree')).data.status).toBe('Returned')
    await advance(47.9)
    expect(await booksOf(order)).toEqual({ ...PAID, transferred: 10_000 })
  })

  it('withdrawn long after the return day still gives the owner 48 hours', async () => {
    const { renter, order, reach } = await newRental()
    await reach(0)
    const made = await claim(renter, order, 100)
    await reach(8)

    expect((await answerClaim(renter, order, made, 'withdraw')).data.status).toBe('Returned')
    await advance(47.9)
    expect(await booksOf(order)).toEqual(PAID)
  })

  it('of a no-show refunds everything, even when the owner alone recorded a pickup', async () => {
    const { owner, renter, listing, order, dayOf } = await pickedUpRental()
    const made = await claim(renter, order, 100, undefined, { reason: 'No-show: nobody was home' })

    expect(made).toMatchObject({ kind: 'no_show', amount: 10_000 })
    const [{ settlements }] = (await readOrder(owner, order)).claims
    expect(settlements.agree).toMatchObject({ status: 'Canceled', to_renter: 60_500, to_owner: 0 })
    expect((await answerClaim(owner, order, made, 'offer', { amount: 5000 })).status).toBe(409)
    expect((await answerClaim(owner, order, made, 'agree')).data).toMatchObject({
      status: 'Canceled',
      claims: [{ awarded: 60_500 }],
    })
    expect(await booksOf(order)).toEqual({ ...PAID, refunded: 60_500 })
    expect(await canBook(listing, dayOf(1), dayOf(2))).toBe(true)
  })

  it('of a no-show leaves the deposit alone once the renter has picked up after all', async () => {
    const { owner, renter, order, reach } = await newRental()
    await reach(0)
    const made = await claim(renter, order, 100, 'no_show')
    await postTo(renter, order, 'handovers', { kind: 'pickup' })

    expect((await answerClaim(owner, order, made, 'agree')).data.status).toBe('PickedUp')
    expect(await booksOf(order)).toEqual({ ...PAID, refunded: 10_000 })
  })

  it('of no return leaves the rest of the deposit alone once the gear has come back', async () => {
    const { owner, renter, order, reach } = await pickedUpRental()
    await reach(3)
    const made = await claim(owner, order, 10_000, 'no_return')
    await postTo(owner, order, 'handovers', { kind: 'return' })

    expect((await answerClaim(renter, order, made, 'agree')).data.status).toBe('Returned')
    expect(await booksOf(order)).toEqual({ ...PAID, transferred: 10_000 })
  })

  it('of no return ends the order when agreed', async () => {
    const { owner, renter, order, reach } = await pickedUpRental()
    await reach(3)
    await answerClaim(renter, order, await claim(owner, order, 50_000, 'no_return'), 'agree')

    expect(await readOrder(owner, order)).toMatchObject({
      status: 'Completed',
      returned_date: null,
      is_overdue: false,
    })
    expect(await booksOf(order)).toEqual({ ...PAID, transferred: 59_000 - DEPOSIT_COST })
  })
})

describe('the operator', () => {
  const newOperator = () => newMember({ operator: true })
  const intervene = ({ token }, order, action, body = {}) =>
    call('POST', `/api/admin/orders/${order.id}/${action}`, {
      token,
      body: { message: 'We read both sides', ...body },
    })
  const casesOf = async (operator, order) =>
    (await ok('GET', '/api/admin/cases', operator))
      .filter(({ order_id }) => order_id === order.id)
      .map(({ kind }) => kind)

  it('has calls that do not exist for anyone else', async () => {
    const { owner, order } = await newRental()
    for (const caller of [owner, {}]) {
      expect((await call('GET', '/api/admin/cases', caller)).status).toBe(404)
      expect((await call('GET', `/api/admin/orders/${order.id}`, caller)).status).toBe(404)
      for (const action of ['step-in', 'settle', 'cancel'])
        expect((await intervene(caller, order, action)).status).toBe(404)
    }
  })

  it('is asked after three days of dispute, and decides it', async () => {
    const operator = await newOperator()
    const { owner, order } = await returnedRental()
    await claim(owner, order, 30_000)
    await advance(71.9)
    expect(await casesOf(operator, order)).toEqual([])
    await advance(0.1)

    const { number, is_with_operator } = await readOrder(owner, order)
    expect([await casesOf(operator, order), is_with_operator]).toEqual([['dispute'], true])
    expect(await mailAbout(operator, `Order ${number} needs you`)).toHaveLength(1)
    expect(
      (await intervene(operator, order, 'settle', { outcome: 'Completed', owner_amount: 50_001 })).status,
    ).toBe(422)

    const decision = { outcome: 'Completed', owner_amount: 15_000, renter_amount: 1000 }
    expect((await intervene(operator, order, 'settle', decision)).data).toMatchObject({
      status: 'Completed',
      claims: [{ status: 'decided', awarded: 15_000 }],
    })
    expect((await intervene(operator, order, 'settle', decision)).status).toBe(409)
    expect(await booksOf(order)).toEqual({
      ...PAID,
      refunded: 36_000,
      transferred: 8100 + 15_000 - DEPOSIT_COST,
    })
    expect(await casesOf(operator, order)).toEqual([])
  })

  it('is asked at seven days overdue, steps in and gives the owner the deposit', async () => {
    const operator = await newOperator()
    const { renter, order, reach } = await pickedUpRental()
    await reach(8, 23)
    expect(await casesOf(operator, order)).toEqual([])
    await reach(9)
    expect(await casesOf(operator, order)).toEqual(['overdue'])
    expect(await mailAbout(renter, 'Overdue')).toHaveLength(6)

    await intervene(operator, order, 'step-in')
    const made = await claim(renter, order, 100)
    expect((await answerClaim(renter, order, made, 'withdraw')).data.status).toBe('Disputed')
    await intervene(operator, order, 'settle', { outcome: 'Completed', owner_amount: 50_000 })

    expect(await booksOf(order)).toEqual({ ...PAID, transferred: 59_000 - DEPOSIT_COST })
    expect(await casesOf(operator, order)).toEqual([])
  })

  it('lets a rental go on, or cancels it with a full refund', async () => {
    const operator = await newOperator()
    const { renter, order, reach } = await newRental()
    await reach(0)
    await claim(renter, order, 5000)

    expect(
      (await intervene(operator, order, 'settle', { outcome: 'Resumed', renter_amount: 2000 })).data.status,
    ).toBe('Accepted')
    expect((await booksOf(order)).refunded).toBe(2000)
    await intervene(operator, order, 'cancel')
    expect(await statusOf(renter, order)).toBe('Canceled')
    expect(await booksOf(order)).toEqual({ ...PAID, refunded: 60_500 })
  })

  it('is asked at once about a third dispute', async () => {
    const operator = await newOperator()
    const { owner, renter, order } = await returnedRental()
    for (const party of [owner, renter]) {
      const made = await claim(party, order, 100)
      expect(await casesOf(operator, order)).toEqual([])
      await answerClaim(party, order, made, 'withdraw')
    }
    await claim(owner, order, 100)
    await claim(renter, order, 100)

    const { number, is_with_operator } = await readOrder(renter, order)
    expect([await casesOf(operator, order), is_with_operator]).toEqual([['dispute'], true])
    await advance(100)
    expect(await mailAbout(operator, `Order ${number} needs you`)).toHaveLength(1)
  })

  it('does not pay twice a claim that was agreed while the form was open', async () => {
    const operator = await newOperator()
    const { owner, renter, order } = await returnedRental()
    const made = await claim(owner, order, 20_000)
    await intervene(operator, order, 'step-in')
    await answerClaim(renter, order, made, 'agree')

    const stale = { outcome: 'Resumed', owner_amount: 20_000, shown: { to_renter: 0, to_owner: 20_000 } }
    expect((await intervene(operator, order, 'settle', stale)).status).toBe(409)
    expect(
      (await intervene(operator, order, 'cancel', { shown: { to_renter: 60_500, to_owner: 0 } })).status,
    ).toBe(409)
    expect((await intervene(operator, order, 'settle', { ...stale, owner_amount: 0 })).status).toBe(200)
    expect(await booksOf(order)).toEqual({ ...PAID, transferred: 20_000 })
  })

  it('cannot decide their own order', async () => {
    const { owner, order } = await returnedRental({ ownerTraits: { operator: true } })
    await claim(owner, order, 50_000)
    expect(
      (await intervene(owner, order, 'settle', { outcome: 'Completed', owner_amount: 50_000 })).status,
    ).toBe(409)
  })

  it('is shown money that the provider would not move', async () => {
    expectConsoleError(/a money move needs the operator/)
    const { owner, renter, order } = await newRental()
    await advance(0)
    interceptProvider(site, () => providerError(503))
    await setStatus(owner, order, 'Canceled')
    await advance(30)

    expect(await casesOf(await newOperator(), order)).toEqual(['parked_money'])
    expect((await readOrder(renter, order)).money).toMatchObject({ refunded: 0, refund_owed: 60_500 })
  })

  it('is shown a card dispute', async () => {
    const { owner, renter, group } = await newGroup()
    await confirmPayment(renter, await enterCard(await startCheckout(renter, group), '4000000000000259'))
    await setStatus(owner, group, 'Accepted')
    await advance(24)

    expect(await casesOf(await newOperator(), group)).toEqual(['card_dispute'])
    expect((await readOrder(owner, group)).money.is_paused).toBe(true)
  })
})
