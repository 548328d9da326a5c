import { expect } from 'vitest'
import { requestComparison } from '@/server/payments'
import { currentRuntime } from '@/server/platform/runtime'
import { call, ok } from '../../../support/call-api'
import { answerClaim, booksOf, claim, day, NO_MONEY, readOrder } from '../../../support/orders'
import { interceptProvider } from '../../../support/provider-faults'
import { advance, newMember } from '../../../support/site'

export const PAID = { ...NO_MONEY, captured: 60_500 }
export const FINISHED = { ...PAID, refunded: 50_000, transferred: 9150 }

export const asOperator = () => newMember({ operator: true })

/** What `kitaroo start` asks for, and the sweep that follows. */
export async function start() {
  await requestComparison(currentRuntime(), currentRuntime().db)
  await advance(0)
}

export const casesOf = async ({ id }) =>
  (await ok('GET', '/api/admin/cases', await asOperator())).filter(({ order_id }) => order_id === id)

export const resolve = async ({ money_case_id: id }, action) =>
  call('POST', `/api/admin/money-cases/${id}/${action}`, await asOperator())

export const intervene = async (order, action, body) =>
  ok('POST', `/api/admin/orders/${order.id}/${action}`, {
    ...(await asOperator()),
    body: { message: 'As before', ...body },
  })

export async function agreeClaim({ owner, renter, order }, amount) {
  await answerClaim(renter, order, await claim(owner, order, amount, 'damage'), 'agree', { amount })
  await advance(0)
}

/** Stripe's books, our own and the reconciliation all say this, and nothing waits for the operator. */
export async function expectSettled({ owner, order }, books) {
  expect(await booksOf(order)).toEqual(books)
  expect((await readOrder(owner, order)).money).toMatchObject({
    refunded: books.refunded,
    paid_out: books.transferred,
    refund_owed: 0,
    payout_owed: 0,
  })
  expect(await casesOf(order)).toEqual([])
  const body = { start_date: day(-30), end_date: day(1) }
  const { differences } = await ok('POST', '/api/admin/reconciliation', { ...(await asOperator()), body })
  expect(differences.filter(({ order_id }) => order_id === order.id)).toEqual([])
}

/** Counts the refunds and transfers asked of Stripe, which would refuse some repeats by itself. */
export function watchSending(site, intercept = () => undefined) {
  const sent = []
  interceptProvider(site, (request) => {
    if (request.method === 'POST' && /refunds|transfers/.test(request.path)) sent.push(request.path)
    return intercept(request)
  })
  return sent
}
