import { beforeAll, expect, it } from 'vitest'
import { call, ok } from '../../support/call-api'
import { booksOf, mailAbout, setStatus, newRental, NO_MONEY, readOrder, statusOf } from '../../support/orders'
import { advance, newMember, startSite } from '../../support/site'

startSite()

const PAID = { ...NO_MONEY, captured: 60_500 }

let operator
beforeAll(async () => void (operator = await newMember({ operator: true })))

const act = (path, body) =>
  ok('POST', `/api/admin/${path}`, { ...operator, body: { message: 'Reviewed', ...body } })
const suspend = ({ profile }) => act(`members/${profile.id}/suspend`)

it('a renter who cancels on a suspended owner gets everything back, however late', async () => {
  const { owner, renter, order, reach } = await newRental()
  await reach(-1, 20)
  const refundNow = async () =>
    (await call('GET', `/api/orders/${order.id}/cancellation`, renter)).data.refund
  expect(await refundNow()).toBe(50_000)

  await suspend(owner)
  expect(await refundNow()).toBe(60_500)
  await setStatus(renter, order, 'Canceled')
  expect(await booksOf(order)).toEqual({ ...PAID, refunded: 60_500 })
})

it('a rental that a suspended owner never handed over waits for the operator, who can refund it all', async () => {
  const { owner, renter, order, reach } = await newRental()
  await suspend(owner)
  await reach(10)

  const { status, number } = await readOrder(renter, order)
  expect([status, await booksOf(order)]).toEqual(['Disputed', PAID])
  expect(await mailAbout(operator, `Order ${number} needs you`)).toHaveLength(1)
  expect(await mailAbout(renter, 'Return tomorrow')).toEqual([])

  await act(`orders/${order.id}/cancel`)
  expect(await booksOf(order)).toEqual({ ...PAID, refunded: 60_500 })
})

it('runs its course once the operator lets it, and the owner hears that the payout waits', async () => {
  const { owner, renter, order, reach } = await newRental()
  await suspend(owner)
  await reach(3)
  await act(`orders/${order.id}/settle`, { outcome: 'Resumed' })
  expect(await statusOf(renter, order)).toBe('Returned')

  await advance(48)
  expect(await booksOf(order)).toEqual({ ...PAID, refunded: 50_000 })
  expect((await mailAbout(owner, 'Rental complete'))[0].text).toContain('waits for our team')

  const [held] = await ok('GET', '/api/admin/queue?filter=money', operator)
  await act(`money-cases/${held.id}/refund`)
  expect(await ok('GET', `/api/admin/orders/${order.id}`, operator)).toMatchObject({
    owner_earnings: 0,
    money: { given_back: 9150 },
  })
})
