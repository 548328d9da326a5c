import { describe, expect, it } from 'vitest'
import { DAY_MS } from '@/lib/calendar/durations'
import { abandonOrdersAfterEach } from '../../../support/abandon-orders'
import { ok } from '../../../support/call-api'
import { answerClaim, booksOf, claim, setStatus, newRental, returnedRental } from '../../../support/orders'
import { restorePoint } from '../../../support/roll-back'
import { advance, startSite } from '../../../support/site'
import {
  PAID,
  start,
  casesOf,
  resolve,
  intervene,
  agreeClaim,
  expectSettled,
  watchSending,
} from './after-restore'

const site = startSite()
abandonOrdersAfterEach(site)

describe('an order that ended differently', () => {
  it('is queued at the start though it asks for no money, and leaves when it is cancelled again', async () => {
    const rental = await newRental()
    const rollBack = await restorePoint(site)
    await setStatus(rental.owner, rental.order, 'Canceled')

    await rollBack()
    await start()
    const [found] = await casesOf(rental.order)
    expect(found).toMatchObject({ status: 'Accepted', amount: 60_500 })
    expect(found.summary).toMatch(
      /Stripe sent US\$605\.00 to the renter .* cancel or settle the order to match/,
    )

    // The comparison that finding it asked for is over, so only the cancellation can close the case.
    await advance(0)
    await intervene(rental.order, 'cancel')
    await expectSettled(rental, { ...PAID, refunded: 60_500 })
  })

  it('is found within a day when the site never stopped', async () => {
    const { owner, order } = await newRental()
    await start()
    const rollBack = await restorePoint(site)
    await setStatus(owner, order, 'Canceled')

    await rollBack()
    site.passRealTime(DAY_MS)
    await advance(0)
    expect(await casesOf(order)).toHaveLength(1)
  })

  it('pays nothing until the operator accepts Stripe’s record, and then nothing twice', async () => {
    const rental = await newRental()
    await rental.reach(0, -30)
    const rollBack = await restorePoint(site)
    await setStatus(rental.renter, rental.order, 'Canceled')
    const cancelled = await booksOf(rental.order)
    expect(cancelled).toEqual({ ...PAID, refunded: 55_000, transferred: 4150 })

    await rollBack()
    const sent = watchSending(site)
    await rental.reach(6)
    const [found] = await casesOf(rental.order)
    expect(found.summary).toContain('calls for US$500.00 to the renter and US$91.50 to the owner')
    expect(found.summary).toContain('we send nothing more')
    await resolve(found, 'retry')
    expect(await casesOf(rental.order)).toHaveLength(1)

    await resolve(found, 'close')
    await expectSettled(rental, cancelled)
    expect(sent).toEqual([])
  })

  it('sends what the case says is left after a claim that the backup never knew', async () => {
    const rental = await returnedRental()
    const rollBack = await restorePoint(site)
    await agreeClaim(rental, 10_000)

    await rollBack()
    await advance(48)
    expect(await booksOf(rental.order)).toEqual({ ...PAID, transferred: 10_000 })
    const [found] = await casesOf(rental.order)
    expect(found.summary).toContain('we send US$400.00 to the renter and US$91.50 to the owner')

    await resolve(found, 'close')
    await expectSettled(rental, { ...PAID, refunded: 40_000, transferred: 19_150 })
  })

  it('takes an accepted record off what the order sends later', async () => {
    const rental = await returnedRental()
    const rollBack = await restorePoint(site)
    await agreeClaim(rental, 10_000)

    await rollBack()
    await start()
    await resolve((await casesOf(rental.order))[0], 'close')
    await advance(48)
    await expectSettled(rental, { ...PAID, refunded: 40_000, transferred: 19_150 })
  })

  it('takes an accepted refund off the renter’s deposit, and not off the owner’s claim', async () => {
    const rental = await returnedRental()
    const { owner, renter, order } = rental
    const rollBack = await restorePoint(site)
    await answerClaim(owner, order, await claim(renter, order, 2000, 'not_as_described'), 'agree', {
      amount: 2000,
    })
    await advance(0)

    await rollBack()
    await agreeClaim(rental, 10_000)
    await resolve((await casesOf(order))[0], 'close')
    expect(await booksOf(order)).toEqual({ ...PAID, refunded: 2000, transferred: 10_000 })
    await advance(48)
    await expectSettled(rental, { ...PAID, refunded: 40_000, transferred: 19_150 })
  })

  it('adopts two payouts as one when the operator settles it to the same sums', async () => {
    const rental = await returnedRental()
    const rollBack = await restorePoint(site)
    await agreeClaim(rental, 10_000)
    for (const party of [rental.owner, rental.renter]) await setStatus(party, rental.order, 'Completed')

    await rollBack()
    await start()
    await intervene(rental.order, 'step-in')
    await intervene(rental.order, 'settle', { outcome: 'Completed', owner_amount: 10_000 })
    await expectSettled(rental, { ...PAID, refunded: 40_000, transferred: 19_150 })
  })

  it('is paused by a chargeback whose webhook came before the restore', async () => {
    const { order } = await returnedRental()
    const rollBack = await restorePoint(site)
    await ok('POST', '/api/demo/dispute', { body: { order_id: order.id, step: 'chargeback' } })

    await rollBack()
    const sent = watchSending(site)
    await advance(48)
    expect(await casesOf(order)).toMatchObject([{ kind: 'card_dispute' }])
    expect(sent).toEqual([])
  })
})
