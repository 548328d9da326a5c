import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { MINUTE_MS } from '@/lib/calendar/durations'
import { backup } from '@/server/command/backup/backup'
import { restore } from '@/server/command/backup/restore'
import { createSandboxTransport } from '@/server/demo'
import { installRuntime } from '@/server/platform/runtime'
import { createStripeClient } from '@/server/platform/stripe-client'
import { abandonOrdersAfterEach } from '../../../support/abandon-orders'
import { ok } from '../../../support/call-api'
import { expectConsoleError } from '../../../support/fail-on-console-error'
import { emptyInstallations, whileOpen } from '../../../support/installations'
import { bankDoes } from '../../../support/money-cases'
import {
  booksOf,
  enterCard,
  setStatus,
  newGroup,
  newRental,
  NO_MONEY,
  readOrder,
  returnedRental,
  startCheckout,
  statusOf,
} from '../../../support/orders'
import { deletePayouts, setUpPayouts } from '../../../support/payouts'
import { providerError } from '../../../support/provider-faults'
import { restorePoint } from '../../../support/roll-back'
import { advance, startSite } from '../../../support/site'
import {
  PAID,
  FINISHED,
  start,
  casesOf,
  resolve,
  agreeClaim,
  expectSettled,
  watchSending,
} from './after-restore'

const site = startSite()
abandonOrdersAfterEach(site)

const newInstallation = emptyInstallations()

describe('money that moved after the backup', () => {
  it('is adopted when the order plays its deadline again, with no word of the restore', async () => {
    const rental = await returnedRental()
    const rollBack = await restorePoint(site)
    await advance(48)
    expect(await booksOf(rental.order)).toEqual(FINISHED)

    await rollBack()
    const sent = watchSending(site)
    await advance(0)
    expect(await statusOf(rental.owner, rental.order)).toBe('Completed')
    await expectSettled(rental, FINISHED)
    expect(sent).toEqual([])
  })

  it('is not sent again by a row that the backup had, though Stripe has forgotten its key', async () => {
    const rental = await returnedRental()
    await agreeClaim(rental, 1000)
    await deletePayouts(rental.owner)
    await agreeClaim(rental, 2000)
    await setUpPayouts(rental.owner)
    const [{ id }] = await ok('GET', '/api/settings/payouts', rental.owner)
    await ok('POST', `/api/settings/payouts/${id}/check`, rental.owner)
    const rollBack = await restorePoint(site)
    expect((await readOrder(rental.owner, rental.order)).money.payout_owed).toBe(2000)
    await advance(25)
    expect(await booksOf(rental.order)).toEqual({ ...PAID, transferred: 3000 })

    await rollBack()
    await expectSettled(rental, { ...PAID, transferred: 3000 })
  })

  it('leaves what Stripe had not done yet to be sent', async () => {
    const rental = await returnedRental()
    const rollBack = await restorePoint(site)
    await setStatus(rental.owner, rental.order, 'Completed')
    expect(await booksOf(rental.order)).toEqual({ ...PAID, refunded: 50_000 })

    await rollBack()
    await advance(48)
    await expectSettled(rental, FINISHED)
  })

  it('settles the failed refund that it was a retry of', async () => {
    expectConsoleError(/a refund failed/)
    const { owner, renter, group: order } = await newGroup()
    await enterCard(await startCheckout(renter, order), '4000000000005126')
    await advance(0)
    await setStatus(owner, order, 'Accepted')
    await setStatus(renter, order, 'Canceled')
    await advance(2)
    const rollBack = await restorePoint(site)
    await resolve((await casesOf(order))[0], 'retry')

    await rollBack()
    const sent = watchSending(site)
    await start()
    await expectSettled({ owner, order }, { ...NO_MONEY, captured: 10_500, refunded: 10_500 })
    expect(sent).toEqual([])

    // This card fails every refund in the end, and the adopted one is followed like any other.
    await advance(2)
    expect(await casesOf(order)).toMatchObject([{ amount: 10_500 }])
  })

  it('is recorded at the sum that a chargeback had left of it, so a reversed loss sends the rest', async () => {
    const { order } = await returnedRental()
    await bankDoes('chargeback', order, 20_000)
    await advance(48)
    const rollBack = await restorePoint(site)
    await bankDoes('lost', order)
    await resolve((await casesOf(order))[0], 'close')

    await rollBack()
    await start()
    await resolve((await casesOf(order))[0], 'close')
    expect(await booksOf(order)).toMatchObject({ refunded: 30_000, transferred: 9150 })
    await bankDoes('won', order)
    expect(await booksOf(order)).toMatchObject({ refunded: 50_000, transferred: 9150 })
  })

  it('waits while Stripe cannot be read, even if it would take a payment', async () => {
    const rental = await returnedRental()
    const other = await newRental()
    const rollBack = await restorePoint(site)
    await setStatus(other.owner, other.order, 'Canceled')
    await advance(48)

    await rollBack()
    let isAway = true
    const isList = ({ method, id, path }) =>
      method === 'GET' && !id && /intents|refunds|transfers|disputes/.test(path)
    const sent = watchSending(site, (request) => (isAway && isList(request) ? providerError(503) : undefined))
    await start()
    await advance(1)
    expect((await readOrder(rental.owner, rental.order)).money).toMatchObject({ refund_owed: 50_000 })
    expect(await casesOf(other.order)).toEqual([])

    isAway = false
    site.passRealTime(5 * MINUTE_MS)
    await advance(0)
    await expectSettled(rental, FINISHED)
    expect(await casesOf(other.order)).toHaveLength(1)
    expect(sent).toEqual([])
  })

  it('is adopted after `kitaroo restore` too', async () => {
    const [lost, restored] = [await newInstallation(), await newInstallation()]
    const file = join(lost.folder, 'backup.tar.gz')
    const rental = await whileOpen(lost, () => returnedRental())
    await backup(lost, file)
    await restore(restored, file, false)

    await whileOpen(lost, async (stripe) => {
      await advance(48)
      await whileOpen(restored, async (runtime) => {
        runtime.stripe = createStripeClient(
          'sk_test_sandbox',
          createSandboxTransport(() => stripe),
        )
        await advance(48)
        const { money } = await readOrder(rental.owner, rental.order)
        expect(money).toMatchObject({ refunded: 50_000, paid_out: 9150 })
      })
      installRuntime(stripe)
      expect(await booksOf(rental.order)).toEqual(FINISHED)
    }).finally(() => installRuntime(site.runtime))
  })
})
