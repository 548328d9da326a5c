import { eq } from 'drizzle-orm'
import { expect, it, onTestFinished, vi } from 'vitest'
import { SECOND_MS } from '@/lib/calendar/durations'
import { carryOutMovesNow, requestTransfer } from '@/server/payments'
import { moneyMoves } from '@/server/payments/tables'
import { booksOf, newRental } from '../../support/orders'
import { interceptProvider, providerError } from '../../support/provider-faults'
import { advance, startSite } from '../../support/site'

const site = startSite()

/** A $100 transfer whose worker gets no answer until `resume`, and renews its lease only at each `beat`. */
async function stalledTransfer({ hasReachedProvider, laterAnswer = () => undefined }) {
  const { runtime } = site
  const { order, owner } = await newRental()
  await advance(0)
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())

  const keys = []
  let resume
  interceptProvider(site, async ({ method, path, key }, passOn) => {
    if (method !== 'POST' || path !== '/v1/transfers') return undefined
    if (keys.push(key) > 1) return laterAnswer()
    const answer = hasReachedProvider ? await passOn() : undefined
    await new Promise((resolve) => (resume = resolve))
    return answer
  })
  const rent = { orderId: order.id, ownerId: owner.profile.id, amountCents: 10_000, reason: 'Rent' }
  await runtime.db.transaction((tx) => requestTransfer(runtime, tx, rent))
  const worker = carryOutMovesNow(runtime, order.id)
  await vi.waitFor(() => expect(resume).toBeDefined(), { timeout: 20_000 })

  const rows = () => runtime.db.select().from(moneyMoves).where(eq(moneyMoves.orderId, order.id))
  const row = async () => (await rows()).find(({ kind }) => kind === 'transfer')
  return {
    keys,
    row,
    async beat() {
      const { leasedUntil } = await row()
      await vi.advanceTimersToNextTimerAsync()
      await expect.poll(async () => (await row()).leasedUntil, { timeout: 20_000 }).not.toEqual(leasedUntil)
    },
    async transferredInTheEnd() {
      resume()
      await worker
      return (await booksOf(order)).transferred
    },
  }
}

async function othersLookAfter(seconds) {
  site.passRealTime(seconds * SECOND_MS)
  await advance(0)
}

it.each([true, false])(
  "a silent worker's move is taken over in 20 seconds and paid once (it reached the provider: %s)",
  async (hasReachedProvider) => {
    const transfer = await stalledTransfer({ hasReachedProvider })
    await othersLookAfter(20)
    expect(await transfer.row()).toMatchObject({ status: 'done', attempts: 2 })
    expect(await transfer.transferredInTheEnd()).toBe(10_000)
  },
)

it('a worker that waits for a slow provider keeps its move', async () => {
  const transfer = await stalledTransfer({ hasReachedProvider: false })
  await othersLookAfter(10)
  await transfer.beat()
  await othersLookAfter(10)
  expect(await transfer.row()).toMatchObject({ status: 'waiting', attempts: 1 })
  expect(await transfer.transferredInTheEnd()).toBe(10_000)
})

it('no new key is used while a worker that lost its lease may still be sending', async () => {
  const transfer = await stalledTransfer({ hasReachedProvider: false, laterAnswer: () => providerError(503) })
  await othersLookAfter(20)
  await advance(4.9 / 60)
  const { id } = await transfer.row()
  expect(transfer.keys).toEqual([id, id])
  expect(await transfer.transferredInTheEnd()).toBe(10_000)
})
