import { describe, expect, it } from 'vitest'
import { abandonOrdersAfterEach } from '../../../support/abandon-orders'
import { ok } from '../../../support/call-api'
import { expectConsoleError } from '../../../support/fail-on-console-error'
import {
  enterCard,
  confirmPayment,
  setStatus,
  newGroup,
  newRequest,
  NO_MONEY,
  returnedRental,
  startCheckout,
  statusOf,
} from '../../../support/orders'
import { restorePoint } from '../../../support/roll-back'
import { advance, startSite } from '../../../support/site'
import { asOperator, start, casesOf, resolve, expectSettled } from './after-restore'

const site = startSite()
abandonOrdersAfterEach(site)

describe('a payment that the backup', () => {
  it('knew as a request is accepted again, since Stripe has charged it', async () => {
    const { owner, order } = await newRequest()
    const rollBack = await restorePoint(site)
    await setStatus(owner, order, 'Accepted')

    await rollBack()
    await start()
    expect(await statusOf(owner, order)).toBe('Accepted')
    await expectSettled({ owner, order }, { ...NO_MONEY, captured: 10_500 })
  })

  it('knew as a request that has since expired goes to the operator, until it is refunded in Stripe', async () => {
    const { owner, order } = await newRequest()
    const rollBack = await restorePoint(site)
    await setStatus(owner, order, 'Accepted')
    await advance(49)
    expectConsoleError(/a money move needs the operator/)

    await rollBack()
    await advance(0)
    expect(await statusOf(owner, order)).toBe('Expired')
    const [found, ...others] = await casesOf(order)
    expect(others).toEqual([])
    expect(found.summary).toContain('Stripe charged US$105.00')

    await site.runtime.stripe.refunds.create({ payment_intent: order.payment_intent, amount: 10_500 })
    await resolve(found, 'retry')
    expect(await casesOf(order)).toEqual([])
  })

  it('knew as a checkout is never paid out of', async () => {
    const { owner, renter, group } = await newGroup()
    const secret = await startCheckout(renter, group)
    const rollBack = await restorePoint(site)
    await confirmPayment(renter, await enterCard(secret))
    await setStatus(owner, group, 'Accepted')

    await rollBack()
    await start()
    await advance(1)
    expect(await casesOf(group)).toMatchObject([{ status: null, amount: 10_500 }])
  })

  it('never knew is queued with what became of it, and stays closed once it is dealt with', async () => {
    await start()
    const rollBack = await restorePoint(site)
    const finished = await returnedRental()
    await advance(48)
    const [held, declined] = [await newRequest(), await newRequest()]
    await setStatus(declined.owner, declined.order, 'Declined')
    const byHand = await site.runtime.stripe.paymentIntents.create({
      ...{ amount: 900, currency: 'usd', capture_method: 'manual', allowed_payment_method_types: ['card'] },
    })
    await enterCard(byHand.client_secret)

    await rollBack()
    await start()
    const [charge] = await casesOf(finished.order)
    expect(charge.summary).toContain(finished.order.payment_intent)
    expect(charge.summary).toContain('US$500.00 went back to the renter and US$91.50 to the owner')
    expect((await casesOf(held.order))[0].summary).toContain('Stripe holds US$105.00 on a card')
    expect(await casesOf(declined.order)).toEqual([])
    expect(JSON.stringify(await ok('GET', '/api/admin/cases', await asOperator()))).not.toContain(byHand.id)

    await resolve(charge, 'close')
    await start()
    expect(await casesOf(finished.order)).toEqual([])
  })
})
