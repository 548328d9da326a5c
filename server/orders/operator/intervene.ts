import type { Decision, Ruling } from '@/lib/api/contracts/orders-operator'
import { awardsOf } from '@/lib/orders/decision'
import { formatCents } from '@/lib/pricing/money'
import type { Member } from '@/server/accounts'
import { recordAction } from '@/server/audit'
import type { Database } from '@/server/platform/database/database'
import { conflict, invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { withLockedOrder } from '../act-on-order'
import { announce } from '../announce'
import { cancelOrder } from '../cancel-order'
import { maxAwards, unsettledClaimsOf, updateClaim } from '../claims/claim'
import { award, endDispute, freezeForOperator } from '../claims/dispute'
import { sumsOfEnding } from '../claims/outcome'
import { decided, steppedIn } from '../notices/operator-notices'
import { requireOrder, type StoredOrder } from '../order'
import { requireAsShown } from '../refunds-and-payouts/require-as-shown'
import { getOrderForOperator, interventionsOpen, type Intervention } from './read-order'

const REFUSALS: Record<Intervention, string> = {
  'step-in': 'You can step in once, from the pickup day until the order ends, and never on your own order',
  settle: 'Only a Disputed order can be settled, and never your own',
  cancel: 'Only an Accepted or Disputed order can be cancelled, and never your own',
}

const ACTIONS: Record<Intervention, string> = {
  'step-in': 'Stepped in on an order',
  settle: 'Settled a dispute',
  cancel: 'Cancelled and refunded an order',
}

function describeDecision(order: StoredOrder, decision: Decision) {
  const { owner, renter } = awardsOf(decision, maxAwards(order))
  const money = (cents: number) => formatCents(cents, order.currency)
  return `${decision.outcome}, with ${money(owner)} of the deposit to the owner and ${money(renter)} of the rent to the renter.\n${decision.message}`
}

/** `work` gives the audit log's detail. */
async function intervene(
  runtime: Runtime,
  operator: Member,
  orderId: string,
  intervention: Intervention,
  work: (tx: Database, order: StoredOrder) => Promise<string>,
) {
  const { id } = await requireOrder(runtime.db, orderId)
  await withLockedOrder(runtime, id, async (tx, order) => {
    if (!interventionsOpen(order, operator, runtime.clock.now()).includes(intervention))
      throw conflict(REFUSALS[intervention])
    await recordAction(runtime, tx, operator, {
      action: ACTIONS[intervention],
      subject: { type: 'order', id, label: `Order ${order.number}` },
      detail: await work(tx, order),
    })
  })
  return getOrderForOperator(runtime, operator, id)
}

async function decide(runtime: Runtime, tx: Database, disputed: StoredOrder, decision: Decision) {
  const { outcome, message } = decision
  const most = maxAwards(disputed)
  const awards = awardsOf(decision, most)
  for (const party of ['owner', 'renter'] as const) {
    if (awards[party] <= most[party]) continue
    throw invalid(
      `${party}_amount`,
      `The ${party} can be given at most ${formatCents(most[party], disputed.currency)}`,
    )
  }
  requireAsShown(disputed, sumsOfEnding(disputed, outcome, awards), decision.shown)

  const settledAt = runtime.clock.now()
  for (const { id, by } of await unsettledClaimsOf(tx, disputed.id))
    await updateClaim(tx, id, { status: 'decided', awardedCents: awards[by], offerCents: null, settledAt })
  const order = await award(tx, disputed, awards)
  await announce(runtime, tx, order, {
    type: 'OperatorDecided',
    by: 'operator',
    message,
    notice: decided(awards),
  })
  await endDispute(runtime, tx, order, outcome, 'operator')
}

export const stepIn = (runtime: Runtime, operator: Member, orderId: string, { message }: Ruling) =>
  intervene(runtime, operator, orderId, 'step-in', async (tx, found) => {
    const order = await freezeForOperator(runtime, tx, found)
    await announce(runtime, tx, order, {
      type: 'OperatorSteppedIn',
      by: 'operator',
      message,
      notice: steppedIn,
    })
    return message
  })

export const settleDispute = (runtime: Runtime, operator: Member, orderId: string, decision: Decision) =>
  intervene(runtime, operator, orderId, 'settle', async (tx, order) => {
    await decide(runtime, tx, order, decision)
    return describeDecision(order, decision)
  })

export const cancelAndRefund = (
  runtime: Runtime,
  operator: Member,
  orderId: string,
  { message, shown }: Ruling,
) =>
  intervene(runtime, operator, orderId, 'cancel', async (tx, order) => {
    requireAsShown(order, sumsOfEnding(order, 'Canceled'), shown)
    if (order.status === 'Disputed')
      await decide(runtime, tx, order, { outcome: 'Canceled', owner_amount: 0, renter_amount: 0, message })
    else await cancelOrder(runtime, tx, order, { by: 'operator', message })
    return message
  })
