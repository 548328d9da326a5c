import { expect } from 'vitest'
import { previewDecision } from '@/lib/orders/decision'
import { moneyOfOrders } from '@/server/payments'
import { call, ok } from '../../support/call-api'

export const NOTHING = { to_renter: 0, to_owner: 0 }

/** What the confirmation of a status shows its party. One that names no sums must move none. */
export async function shownForStatus(party, order, status) {
  const path = `/api/orders/${order.id}`
  if (status === 'Completed') return (await ok('GET', path, party)).completion ?? NOTHING
  const { data: quote } = status === 'Canceled' ? await call('GET', `${path}/cancellation`, party) : {}
  return quote ? { to_renter: quote.refund, to_owner: quote.kept } : NOTHING
}

export async function shownToOperator(operator, order, verb, decision) {
  if (verb === 'step-in') return NOTHING
  const terms = { outcome: 'Canceled', owner_amount: 0, renter_amount: 0, ...decision }
  return previewDecision(await ok('GET', `/api/admin/orders/${order.id}`, operator), terms).sums
}

async function promisedSoFar({ db }, { id }) {
  const money = (await moneyOfOrders(db, [id])).get(id)
  return { to_renter: money.refunded + money.refundsOwed, to_owner: money.transferred + money.transfersOwed }
}

/** Takes an action, and checks that it pays out no more than its dialog showed. Adds what it sent to its answer. */
export async function performAsShown(runtime, order, story, shown, perform) {
  const before = await promisedSoFar(runtime, order)
  const answer = await perform()
  const after = await promisedSoFar(runtime, order)

  const sent = { to_renter: after.to_renter - before.to_renter, to_owner: after.to_owner - before.to_owner }
  for (const way of Object.keys(NOTHING))
    expect(sent[way], `${story} sent ${way}`).toBeLessThanOrEqual(shown[way])
  return { ...answer, sent }
}

/**
 * A dialog could be honest about releasing the deposit and still be wrong. So, by the test's own tally of the sums
 * agreed to: a dispute that the parties settle moves those sums and nothing else, unless it was about whether the
 * gear changed hands at all.
 */
export function checkSettling(order, { by, kind }, agreedCents, { success, data: view, sent }) {
  if (!success) return
  order.agreed[`to_${by}`] += agreedCents ?? 0
  order.mayEnd ||= agreedCents !== undefined && ['no_show', 'no_return'].includes(kind)

  if (view.status === 'Disputed') return expect(sent).toEqual(NOTHING)
  if (!order.mayEnd)
    expect({ sent, isOver: ['Completed', 'Canceled'].includes(view.status) }).toEqual({
      sent: order.agreed,
      isOver: false,
    })
}

/** Forgets the tally of a dispute that is over. */
export const startTally = (order) => Object.assign(order, { agreed: { ...NOTHING }, mayEnd: false })
