import { and, eq } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { addMs, HOUR_MS } from '@/lib/calendar/durations'
import { reconcileBooks } from '@/server/books'
import { sandboxRefunds, sandboxTransfers } from '@/server/demo/sandbox/tables'
import { chargebacks, moneyMoves, payments } from '@/server/payments/tables'
import { call, ok } from '../../support/call-api'
import {
  day,
  enterCard,
  setStatus,
  newGroup,
  newRental,
  newRequest,
  returnedRental,
  startCheckout,
} from '../../support/orders'
import { interceptProvider, providerError } from '../../support/provider-faults'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()

/** Starts a span that holds nothing of an earlier test's, and gives the check of it. */
async function newSpan() {
  await advance(24 * 30)
  await advance(1)
  const from = site.runtime.clock.now()
  return (bounds) =>
    reconcileBooks(site.runtime, { from, until: addMs(site.runtime.clock.now(), HOUR_MS) }, bounds)
}

/** $605 paid, $500 refunded and $100 paid out. */
async function finishedOrder() {
  const { owner, renter, order } = await returnedRental()
  await setStatus(owner, order, 'Completed')
  await setStatus(renter, order, 'Completed')
  await advance(0)
  return order
}

const moveOf = (order, kind) => and(eq(moneyMoves.orderId, order.id), eq(moneyMoves.kind, kind))

const named = ({ differences }) =>
  differences.map(({ ledger, problem, order_id }) => [ledger, problem, order_id])

describe('reconciling the books', () => {
  it('finds no difference in ordinary trade, however small the pages, and says when it stopped short', async () => {
    const check = await newSpan()
    await finishedOrder()
    await finishedOrder()
    await newRequest()
    const declined = await newRequest()
    await setStatus(declined.owner, declined.order, 'Declined')
    await advance(0)

    const result = await check()
    expect(result).toMatchObject({ is_complete: true, differences: [] })
    expect(result.totals).toEqual([
      { ledger: 'payment', count: 3, ours: 121_000, provider: 121_000 },
      { ledger: 'refund', count: 2, ours: 100_000, provider: 100_000 },
      { ledger: 'transfer', count: 2, ours: 18_300, provider: 18_300 },
      { ledger: 'chargeback', count: 0, ours: 0, provider: 0 },
    ])
    expect(await check({ pageSize: 1, lookUps: 0 })).toEqual(result)
    expect(await check({ records: 1, lookUps: 0 })).toMatchObject({ is_complete: false, differences: [] })
  })

  it('names money that only the provider knows', async () => {
    const check = await newSpan()
    const { stripe } = site.runtime
    const { order } = await newRental()
    const refund = await stripe.refunds.create({ payment_intent: order.payment_intent, amount: 700 })
    const stray = await stripe.paymentIntents.create({
      amount: 4200,
      currency: 'usd',
      capture_method: 'manual',
    })
    await stripe.paymentIntents.confirm(stray.id, { payment_method: 'pm_card_visa' })
    await stripe.paymentIntents.capture(stray.id)

    const unknown = { problem: 'only_provider', ours: null }
    expect((await check()).differences).toMatchObject([
      { ...unknown, ledger: 'payment', order_id: null, provider_id: stray.id, provider: { amount: 4200 } },
      { ...unknown, ledger: 'refund', order_id: order.id, provider_id: refund.id, provider: { amount: 700 } },
    ])
  })

  it('names a wrong amount, a wrong state, a double payout and a sum that never left', async () => {
    const check = await newSpan()
    const { db } = site.runtime
    const [first, second] = [await finishedOrder(), await finishedOrder()]
    const transferOf = ({ payment_intent }) => eq(sandboxTransfers.intentId, payment_intent)

    await db.update(payments).set({ amountCents: 60_501 }).where(eq(payments.orderId, first.id))
    await db.update(moneyMoves).set({ status: 'paid_outside' }).where(moveOf(first, 'refund'))
    await db.delete(sandboxTransfers).where(transferOf(first))
    const [paid] = await db.select().from(sandboxTransfers).where(transferOf(second))
    await db.insert(sandboxTransfers).values({ ...paid, id: 'tr_again' })

    expect(named(await check())).toEqual([
      ['payment', 'amount', first.id],
      ['refund', 'state', first.id],
      ['transfer', 'duplicate', second.id],
      ['transfer', 'only_ours', first.id],
    ])
  })

  it('matches a sum that the provider dates outside the span', async () => {
    const check = await newSpan()
    const order = await finishedOrder()
    await site.runtime.db
      .update(sandboxRefunds)
      .set({ createdAt: new Date('2020-01-01') })
      .where(eq(sandboxRefunds.intentId, order.payment_intent))
    expect(await check()).toMatchObject({ is_complete: true, differences: [] })
    expect(await check({ lookUps: 0 })).toMatchObject({ is_complete: false, differences: [] })
  })

  it('names a card dispute that we never heard of', async () => {
    const check = await newSpan()
    const { owner, renter, group } = await newGroup()
    await enterCard(await startCheckout(renter, group), '4000000000000259')
    await advance(0)
    await setStatus(owner, group, 'Accepted')
    await advance(0)
    expect(named(await check())).toEqual([])

    await site.runtime.db.delete(chargebacks)
    expect(named(await check())).toEqual([['chargeback', 'only_provider', group.id]])
  })

  it('answers the operator, and refuses backward days and an outage plainly', async () => {
    const { token } = await newMember({ operator: true })
    const days = (start, end) => ({ token, body: { start_date: day(start), end_date: day(end) } })
    expect(await ok('POST', '/api/admin/reconciliation', days(1, 2))).toMatchObject({ differences: [] })
    expect((await call('POST', '/api/admin/reconciliation', days(2, 1))).status).toBe(422)

    interceptProvider(site, () => providerError(500))
    expect((await call('POST', '/api/admin/reconciliation', days(0, 0))).status).toBe(502)
  })
})
