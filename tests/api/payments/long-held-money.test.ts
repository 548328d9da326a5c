import { beforeAll, describe, expect, it } from 'vitest'
import { DAY_MS, HOUR_MS } from '@/lib/calendar/durations'
import { ok } from '../../support/call-api'
import { setStatus, newRental, returnedRental } from '../../support/orders'
import { deletePayouts, setUpPayouts } from '../../support/payouts'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()
let operator, farOff, owed, chargedAt

const queued = async () => await ok('GET', '/api/admin/queue?filter=long_held', operator)
const reachDay = (days) => advance((chargedAt + days * DAY_MS - site.runtime.clock.now()) / HOUR_MS)

beforeAll(async () => {
  operator = await newMember({ operator: true })
  chargedAt = site.runtime.clock.now().getTime()
  farOff = await newRental({ from: 120 })
  const paid = await newRental()
  owed = await returnedRental()
  await deletePayouts(owed.owner)
  await setStatus(paid.owner, paid.order, 'PickedUp')
  await setStatus(paid.owner, paid.order, 'Returned')
})

describe('money held for 80 days', () => {
  it('is not in the queue an hour sooner', async () => {
    await reachDay(80 - 1 / 24)
    expect(await queued()).toEqual([])
  })

  it('is queued for an open order and for an owner who is still owed, with what to do and by when', async () => {
    await reachDay(80)
    const cases = await queued()
    const caseOf = ({ order }) => cases.find(({ id }) => id === order.id)
    expect(cases).toHaveLength(2)
    expect(caseOf(farOff)).toMatchObject({ stake: { amount: 60_500 }, since: '2027-05-20T00:00:00.000Z' })
    expect(caseOf(farOff).summary).toMatch(/by Sun 30 May 2027.*cancel and refund it/)
    expect(caseOf(owed)).toMatchObject({ stake: { amount: 9150 } })
    expect(caseOf(owed).summary).toContain('ask the owner to set up payouts')
    expect(await ok('GET', '/api/admin/cases', operator)).toMatchObject([
      { kind: 'long_held' },
      { kind: 'long_held' },
    ])
  })

  it('leaves when it is paid on', async () => {
    await setUpPayouts(owed.owner)
    await ok('POST', `/api/admin/orders/${farOff.order.id}/cancel`, {
      ...operator,
      body: { message: 'Book again' },
    })
    await advance(0)
    expect(await queued()).toEqual([])
  })
})
