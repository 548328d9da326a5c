import { describe, expect, it } from 'vitest'
import { readConfig } from '@/server/platform/config/read-config'
import { abandonOrdersAfterEach } from '../../support/abandon-orders'
import {
  booksOf,
  mailAbout,
  setStatus,
  newRental,
  newRequest,
  readOrder,
  returnedRental,
} from '../../support/orders'
import { startSite } from '../../support/site'

const settings = { DEPOSIT_COST_PERCENT: undefined }
const site = startSite(settings)
abandonOrdersAfterEach(site)

async function complete({ owner, renter, order }) {
  await setStatus(owner, order, 'Completed')
  await setStatus(renter, order, 'Completed')
  return booksOf(order)
}

describe('the card fee on a deposit', () => {
  it('is shown to the owner before they accept, and not to the renter', async () => {
    const { owner, renter, order } = await newRequest({ price: 200, is_deposit: true, deposit: 500 })
    expect(await readOrder(owner, order)).toMatchObject({ owner_earnings: 19_150, deposit_cost: 850 })
    expect(await readOrder(renter, order)).toMatchObject({ owner_earnings: null, deposit_cost: null })
    const [{ text }] = await mailAbout(owner, 'New request')
    expect(text).toContain('You would earn US$191.50.')
    expect(text).toContain('after US$8.50 for the card fee')
  })

  it('leaves the platform more than Stripe takes from a large deposit on a small rent', async () => {
    const { captured, refunded, transferred } = await complete(await returnedRental({ deposit: 2000 }))
    expect({ refunded, transferred }).toEqual({ refunded: 200_000, transferred: 6600 })
    expect(captured - refunded - transferred).toBeGreaterThan(captured * 0.017 + 30)
  })

  it('is never more than the payout', async () => {
    const rental = await returnedRental({ price: 20, deposit: 2000 })
    expect(await complete(rental)).toMatchObject({ captured: 202_100, refunded: 200_000, transferred: 0 })
    expect(await readOrder(rental.owner, rental.order)).toMatchObject({ deposit_cost: 2000 })
  })

  it('takes nothing from a full refund', async () => {
    const { owner, order } = await newRental()
    await setStatus(owner, order, 'Canceled')
    expect(await booksOf(order)).toMatchObject({ captured: 60_500, refunded: 60_500 })
    expect(await readOrder(owner, order)).toMatchObject({ deposit_cost: 0 })
  })

  it('keeps the rate that the order was placed under', async () => {
    const rental = await returnedRental()
    settings.DEPOSIT_COST_PERCENT = '3.25'
    await site.restart()
    expect(await complete(rental)).toMatchObject({ transferred: 9150 })
    expect(await complete(await returnedRental())).toMatchObject({ transferred: 8375 })
  })

  it.each(['-1', '1.755', '11', '1,7'])('refuses the setting %s', (DEPOSIT_COST_PERCENT) => {
    expect(() => readConfig({ DEPOSIT_COST_PERCENT })).toThrow(/DEPOSIT_COST_PERCENT.*from 0 to 10/)
  })
})
