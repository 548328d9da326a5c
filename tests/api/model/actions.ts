import { expect } from 'vitest'
import { addDays, fromWireDay, toWireDay } from '@/lib/calendar/day'
import { listMoneyCases } from '@/server/payments'
import { call, ok } from '../../support/call-api'
import { askToPay, day, enterCard, setStatus, readOrder, tryAdding } from '../../support/orders'
import { deletePayouts, PAYOUTS, setUpPayouts } from '../../support/payouts'
import { advance } from '../../support/site'
import {
  checkSettling,
  NOTHING,
  performAsShown,
  shownForStatus,
  shownToOperator,
  startTally,
} from './dialogs'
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

function someItems({ kinds, max_amount: most }, amount) {
  const chosen = [...new Set([oneOf(kinds, amount), oneOf(kinds, amount >> 3)])]
  const items = chosen.map((kind) => ({ kind, amount: 1 + (amount % Math.ceil(most / 2)) }))
  return chosen.includes('no_show') ? items.slice(0, 1) : items
}

function answerClaim(party, order, claim, action, amount) {
  const path = `/api/orders/${order.id}/claims/${claim.id}`
  const deed = `${action} claim`
  if (action === 'change') {
    const body = { items: someItems(claim.change_options, amount) }
    return { deed, perform: () => call('PATCH', path, { token: party.token, body }) }
  }

  const sum = { agree: claim.amount, take_offer: claim.offer, offer: 1 + (amount % claim.amount) }[action]
  const shown = claim.settlements[action]
  return {
    deed,
    shown,
    perform: () => post(party, `${path}/${action.replace('_', '-')}`, { message: 'Noted', amount: sum }),
    check: shown && ((answer) => checkSettling(order, claim, sum, answer)),
  }
}

const postStatus = (party, order, status) => ({
  deed: status,
  shown: () => shownForStatus(party, order, status),
  perform: () => setStatus(party, order, status),
})

/** Everything that the party is offered. What keeps an order alive is listed often. */
function offers(party, order, view, amount) {
  const path = `/api/orders/${order.id}`
  const { claims, claim_options: claimable, date_change: change } = view
  const moves = view.actions.filter((status) => status !== 'Disputed')
  const forward = moves.filter((status) => !['Canceled', 'Declined'].includes(status))
  const newEnd = toWireDay(addDays(fromWireDay(view.end_date), oneOf([-1, 1, 2], amount)))
  const claim = () =>
    post(party, `${path}/claims`, { items: someItems(claimable, amount), reason: 'Scratched' })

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
    ...[...moves, ...often(forward)].map((status) => postStatus(party, order, status)),
    ...(claimable?.max_amount > 0 ? often([{ deed: 'claim', perform: claim }]) : []),
    ...often(claims).flatMap((made) =>
      made.actions
        .flatMap((action) => ({ reply: [], take_offer: often([action]) })[action] ?? action)
        .map((action) => answerClaim(party, order, made, action, amount)),
    ),
    ...(view.can_change_dates
      ? [{ deed: 'propose', perform: () => post(party, `${path}/date-changes`, { end_date: newEnd }) }]
      : []),
    ...changeAnswers.map((deed) => ({
      deed,
      shown: deed === 'agree' ? { ...NOTHING, to_renter: Math.max(0, -change.difference) } : NOTHING,
      perform: () => answerChange(deed),
    })),
  ]
}

/** `shown` is the sums in the action's confirmation, or how to read them. */
async function record(world, order, by, { deed, shown = NOTHING, perform, check }) {
  const story = `${by} ${deed}`
  if (order.view.status !== 'Disputed') startTally(order)
  const sums = typeof shown === 'function' ? await shown() : shown
  const answer = await performAsShown(world.runtime, order, story, sums, perform)
  expect(answer.status, `${story}: ${answer.message}`).toBeLessThan(500)
  check?.(answer)
  if (answer.success) order.deeds.push({ by, deed, at: world.runtime.clock.now(), step: world.step })
}

export const recordStatus = (world, order, by, status) =>
  record(world, order, by, postStatus(order[by], order, status))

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
  record(world, order, 'operator', {
    deed: verb,
    shown: () => shownToOperator(world.operator, order, verb, decision),
    perform: () =>
      post(world.operator, `/api/admin/orders/${order.id}/${verb}`, { message: 'Decided', ...decision }),
  })

export async function resolveCase(world, { id, kind, order_id: orderId, amount }, action) {
  const { success } = await post(world.operator, `/api/admin/money-cases/${id}/${action}`)
  if (success && action === 'close' && kind !== 'chargeback')
    world.orders.find((order) => order.id === orderId).outside += amount
}

async function takeAnOffer(world, order, { dice, amount }, isWanted) {
  const choices = []
  for (const by of ['renter', 'owner']) {
    const view = by === 'owner' ? order.view : await readOrder(order.renter, order)
    const wanted = offers(order[by], order, view, amount).filter(({ deed }) => isWanted(deed))
    choices.push(...wanted.map((offer) => [by, offer]))
  }
  if (choices.length > 0) await record(world, order, ...oneOf(choices, dice))
}

export const ACTIONS = {
  request,
  party: onOpenOrder((world, order, step) => takeAnOffer(world, order, step, () => true)),
  /** Hurries a rental to its handovers, and then argues over it. */
  quarrel: onOpenOrder(async (world, order, step) => {
    const { status, today, start_date: start, claims } = order.view
    if (status === 'Accepted' && fromWireDay(today) < fromWireDay(start)) return advance(24)
    const isOnTheWay = (deed) => ['Accepted', 'PickedUp', 'Returned'].includes(deed)
    const isEarly =
      status === 'Pending' || (status !== 'Returned' && claims.length === 0 && step.amount % 4 > 0)
    return takeAnOffer(world, order, step, (deed) => isOnTheWay(deed) || (!isEarly && deed.endsWith('claim')))
  }),
  /** Any status at all, offered or not, as from a stale tab. */
  blindMove: onOpenOrder((world, order, { dice, amount }) => {
    const [by, status] = [oneOf(['renter', 'owner'], amount), oneOf(STATUSES, dice)]
    return recordStatus(world, order, by, status)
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
