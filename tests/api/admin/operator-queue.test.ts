import { beforeAll, describe, expect, test } from 'vitest'
import { listActions } from '@/server/audit'
import { abandonOrdersAfterEach } from '../../support/abandon-orders'
import { call, ok } from '../../support/call-api'
import { expectConsoleError } from '../../support/fail-on-console-error'
import {
  booksOf,
  confirmPayment,
  DEPOSIT_COST,
  enterCard,
  setStatus,
  newGroup,
  pickedUpRental,
  returnedRental,
  startCheckout,
} from '../../support/orders'
import { interceptProvider, providerError } from '../../support/provider-faults'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()
abandonOrdersAfterEach(site)
let operator
beforeAll(async () => {
  operator = await newMember({ operator: true })
})

const act = (path, body = {}) => call('POST', `/api/admin/${path}`, { token: operator.token, body })
const lastAction = async () => (await ok('GET', '/api/admin/audit', operator))[0].action
const casesOn = async ({ id }) =>
  (await ok('GET', '/api/admin/queue', operator)).filter(({ path }) => path === `/admin/orders/${id}`)

async function acceptedOnCard(card) {
  const { owner, renter, group } = await newGroup()
  await confirmPayment(renter, await enterCard(await startCheckout(renter, group), card))
  await setStatus(owner, group, 'Accepted')
  await advance(0)
  return group
}

describe('overdue gear', () => {
  test('arrives on its seventh late day, and leaves when it comes back', async () => {
    const { owner, order, reach } = await pickedUpRental()
    await reach(8, 23)
    expect(await casesOn(order)).toEqual([])
    await reach(9)
    expect(await casesOn(order)).toMatchObject([
      { kind: 'overdue', summary: 'It is 7 days overdue.', stake: { amount: 60_500 } },
    ])

    await setStatus(owner, order, 'Returned')
    expect(await casesOn(order)).toEqual([])
  })

  test('becomes one dispute when the operator steps in, and its deposit can go to the owner', async () => {
    const { order, reach } = await pickedUpRental()
    await reach(9)
    await act(`orders/${order.id}/step-in`, { message: 'It has not come back' })
    expect(await casesOn(order)).toMatchObject([{ kind: 'dispute' }])

    await act(`orders/${order.id}/settle`, { outcome: 'Completed', owner_amount: 50_000, message: 'Lost' })
    expect(await casesOn(order)).toEqual([])
    expect(await booksOf(order)).toMatchObject({ refunded: 0, transferred: 60_000 - DEPOSIT_COST })
  })
})

test('a card dispute shows its deadline, and can be closed only once it is lost', async () => {
  const order = await acceptedOnCard('4000000000000259')
  const [open] = await casesOn(order)
  expect(open).toMatchObject({ kind: 'card_dispute', stake: { amount: 10_500 }, money_actions: ['retry'] })
  expect(Date.parse(open.respond_by)).toBeGreaterThan(site.runtime.clock.now().getTime())
  expect((await act(`money-cases/${open.id}/close`)).status).toBe(409)
  await act(`money-cases/${open.id}/retry`)
  expect(await lastAction()).toBe('Checked a card dispute with Stripe')

  await advance(15 * 24)
  const [lost] = await casesOn(order)
  expect(lost).toMatchObject({ id: open.id, money_actions: ['close'] })
  expect(lost.respond_by).toBeUndefined()
  await act(`money-cases/${open.id}/close`)
  expect(await casesOn(order)).toEqual([])
  expect(await lastAction()).toBe('Closed a lost card dispute')
})

test('a payout that the provider would not make is sent once, however often it is retried', async () => {
  const { owner, renter, order } = await returnedRental()
  let isDown = true
  interceptProvider(site, ({ method, path }) =>
    isDown && method === 'POST' && path === '/v1/transfers' ? providerError(503) : undefined,
  )
  expectConsoleError(/a money move needs the operator/)
  for (const party of [owner, renter]) await setStatus(party, order, 'Completed')
  await advance(30)
  const [parked] = await casesOn(order)
  expect(parked).toMatchObject({
    kind: 'money',
    summary: 'This payout could not be made: The provider failed.',
    money_actions: ['retry', 'close'],
  })

  isDown = false
  expect((await act(`money-cases/${parked.id}/retry`)).status).toBe(200)
  expect((await act(`money-cases/${parked.id}/retry`)).status).toBe(404)
  expect(await booksOf(order)).toMatchObject({ transferred: 10_000 - DEPOSIT_COST })
  expect(await casesOn(order)).toEqual([])
})

test('a refund that failed says why, and a retry sends it again', async () => {
  const order = await acceptedOnCard('4000000000005126')
  expectConsoleError(/a refund failed/)
  await act(`orders/${order.id}/cancel`, { message: 'Both asked' })
  await advance(2)
  const [failed] = await casesOn(order)
  expect(failed.summary).toBe('This refund did not reach the card (expired or canceled card).')

  await act(`money-cases/${failed.id}/retry`)
  expect(await casesOn(order)).toEqual([])
  expect(await booksOf(order)).toMatchObject({ refunded: 10_500 })
  const history = await listActions(site.runtime, { filter: 'order', subjectId: order.id })
  expect(history.items).toMatchObject([{ action: 'Retried a refund' }, { subject: { type: 'order' } }])
})
