import { expect } from 'vitest'
import { addDays, fromWireDay, toWireDay } from '@/lib/calendar/day'
import { listMoneyCases } from '@/server/payments'
import { call, ok } from '../../support/call-api'
import { askToPay, day, enterCard, move, readOrder, tryAdding } from '../../support/orders'
import { deletePayouts, PAYOUTS, setUpPayouts } from '../../support/payouts'
import { advance } from '../../support/site'
import { repeatWebhooks } from './provider'

export const FINISHED = ['Completed', 'Canceled', 'Declined', 'Expired']

const GOOD_CARD = '4242424242424242'
const CARDS = [GOOD_CARD, GOOD_CARD, GOOD_CARD, '4000000000005126', '4000000000007726', '4000000000000259']
const STATUSES = ['Pending', 'Accepted', 'PickedUp', 'Returned', 'Disputed', ...FINISHED]

const oneOf = (choices, dice) => choices[dice % choices.length]

const often = (choices) => Array(6).fill(choices).flat()

async function post({ token }, path, body = {}) {
  const answer = await call('POST', path, { token, body })
  expect(answer.status, `${path}: ${answer.message}`).toBeLessThan(500)
  return answer
}

/** The order is left to the webhook, as when the tab is closed after paying. */
async function request(world, { dice, amount }) {
  const renter = oneOf(world.renters, dice)
  const start = 1 + (amount % 3)
  const { data: group } = await tryAdding(renter, world.listing, day(start), day(start + 2 + (dice % 2)))
  if (!group) return
  const checkout = await askToPay(renter, group)
  if (!checkout.success) return void (await ok('DELETE', `/api/cart/${group.id}/${world.listing.id}`, renter))

  const { payment_intent: intentId } = await enterCard(
    checkout.data.client_secret,
    oneOf(CARDS, dice + amount),
  )
  world.orders.push({
    id: group.id,
    intentId,
    renter,
    owner: world.owner,
    deeds: [],
    outside: 0,
    promised: {},
  })
}

/** Everything that the party is offered, as [deed, how to do it]. What keeps an order alive is listed often. */
function offers(party, order, view, amount) {
  const path = `/api/orders/${order.id}`
  const { claims, claim_options: claimable, date_change: change } = view
  const moves = view.actions.filter((status) => status !== 'Disputed')
  const forward = moves.filter((status) => !['Canceled', 'Declined'].includes(status))
  const newEnd = toWireDay(addDays(fromWireDay(view.end_date), oneOf([-1, 1, 2], amount)))
  const claim = () =>
    post(party, `${path}/claims`, { amount: 1 + (amount % claimable.max_amount), reason: 'Scratched' })

  async function answerChange(action) {
    if (action !== 'pay') return post(party, `${path}/date-changes/${change.id}/${action}`)
    const answer = await post(party, `${path}/date-changes/${change.id}/payment-intent`)
    if (answer.success) await enterCard(answer.data.client_secret)
    return answer
  }

  const changeAnswers = (change?.actions ?? []).flatMap((action) =>
    ['agree', 'pay'].includes(action) ? often([action]) : action,
  )
  return [
    ...[...moves, ...often(forward)].map((status) => [status, () => move(party, order, status)]),
    ...(claimable?.max_amount > 0 ? often([['claim', claim]]) : []),
    ...often(claims).flatMap(({ id, actions }) =>
      actions
        .filter((action) => action !== 'reply')
        .map((action) => [
          `${action} claim`,
          () => post(party, `${path}/claims/${id}/${action}`, { message: 'Noted' }),
        ]),
    ),
    ...(view.can_change_dates
      ? [['propose', () => post(party, `${path}/date-changes`, { end_date: newEnd })]]
      : []),
    ...changeAnswers.map((action) => [action, () => answerChange(action)]),
  ]
}

export async function record(world, order, by, deed, perform) {
  const { status, success, message } = await perform()
  expect(status, `${by} ${deed}: ${message}`).toBeLessThan(500)
  if (success) order.deeds.push({ by, deed, at: world.runtime.clock.now(), step: world.step })
}

function onOpenOrder(act) {
  return (world, step) => {
    const order = oneOf(
      world.orders.filter(({ view }) => !FINISHED.includes(view.status)),
      step.amount,
    )
    return order ? act(world, order, step) : request(world, step)
  }
}

export const decide = (world, order, verb, decision) =>
  record(world, order, 'operator', verb, () =>
    post(world.operator, `/api/admin/orders/${order.id}/${verb}`, { message: 'Decided', ...decision }),
  )

export async function resolveCase(world, { id, kind, order_id: orderId, amount }, action) {
  const { success } = await post(world.operator, `/api/admin/money-cases/${id}/${action}`)
  if (success && action === 'close' && kind !== 'chargeback')
    world.orders.find((order) => order.id === orderId).outside += amount
}

export const ACTIONS = {
  request,
  party: onOpenOrder(async (world, order, { dice, amount }) => {
    const choices = []
    for (const by of ['renter', 'owner']) {
      const view = by === 'owner' ? order.view : await readOrder(order.renter, order)
      choices.push(...offers(order[by], order, view, amount).map((offer) => [by, ...offer]))
    }
    if (choices.length > 0) await record(world, order, ...oneOf(choices, dice))
  }),
  /** Any status at all, offered or not, as from a stale tab. */
  blindMove: onOpenOrder((world, order, { dice, amount }) => {
    const [by, status] = [oneOf(['renter', 'owner'], amount), oneOf(STATUSES, dice)]
    return record(world, order, by, status, () => move(order[by], order, status))
  }),
  operator: onOpenOrder((world, order, { dice, amount }) => {
    if (order.view.status !== 'Disputed')
      return decide(world, order, oneOf(['step-in', 'step-in', 'cancel'], dice))
    const outcome = oneOf(['Completed', 'Canceled', 'Resumed'], dice)
    return decide(world, order, 'settle', { outcome, owner_amount: amount, renter_amount: dice })
  }),
  async retry(world, { dice }) {
    const open = oneOf(await listMoneyCases(world.runtime.db), dice)
    if (open) await resolveCase(world, open, 'retry')
  },
  wait: (_world, { dice }) => advance(oneOf([1, 13, 24, 24, 47, 49, 72], dice)),
  async webhooks(world, { dice }) {
    const order = oneOf(world.orders, dice)
    if (order) await repeatWebhooks(world.runtime, order.intentId)
  },
  async payouts({ owner }) {
    const isSetUp = (await ok('GET', PAYOUTS, owner)).length > 0
    await (isSetUp ? deletePayouts : setUpPayouts)(owner)
  },
}
