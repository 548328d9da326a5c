import { and, eq, isNotNull } from 'drizzle-orm'
import { expect } from 'vitest'
import { sumOf } from '@/lib/books/sums'
import { eachDay, fromWireDay, wireRange } from '@/lib/calendar/day'
import { HOUR_MS } from '@/lib/calendar/durations'
import { readSandboxBooks } from '@/server/demo'
import { moneyOfOrders } from '@/server/payments'
import { moneyMoves } from '@/server/payments/tables'
import { endOfDayIn, startOfDayIn } from '@/server/platform/zoned-time'
import { readOrder } from '../../support/orders'
import { FINISHED } from './actions'

const TIME_TO_OBJECT_MS = 48 * HOUR_MS

/** When a silent party has had its 48 hours, from the test's own record of deeds and no deadline of the server's. */
function endOfObjections({ deeds, view }) {
  const first = (party, words) =>
    deeds.find(({ by, deed }) => by === party && words.includes(deed))?.at.getTime()
  // An owner's "all is well" confirms a return. A renter's only gives up their own claim.
  const owner = first('owner', ['Returned', 'Completed']) ?? Infinity
  const renter = first('renter', ['Returned'])
  const isStillOut = renter === undefined && deeds.some(({ deed }) => deed === 'PickedUp')
  const returnDayEnds = endOfDayIn(fromWireDay(view.end_date), view.time_zone).getTime()
  return Math.min(owner, isStillOut ? Infinity : Math.max(returnDayEnds, renter ?? 0)) + TIME_TO_OBJECT_MS
}

/** May money go to the other party of `loser` now? */
function mayLose(loser, order, { step, runtime }) {
  const pickupDayStarts = startOfDayIn(fromWireDay(order.view.start_date), order.view.time_zone)
  const justDone = order.deeds.filter((deed) => deed.step === step)
  const did = (deeds, wanted) => deeds.some(({ deed }) => deed === wanted)
  // An agreed claim is paid when the dispute's last claim is settled, which may be by withdrawing it.
  const agreed = (deeds) => did(deeds, 'agree claim') || did(deeds, 'take_offer claim')
  const endsAgreedDispute = agreed(order.deeds) && (agreed(justDone) || did(justDone, 'withdraw claim'))
  return (
    endsAgreedDispute ||
    justDone.some(({ by, deed }) => by === 'operator' || deed === 'agree') ||
    // These last beyond their step: a second charge that was under way is refunded when it lands.
    order.deeds.some(({ deed, at }) => deed === 'Canceled' && at < pickupDayStarts) ||
    order.deeds.some(({ by, deed }) => by === loser && ['Canceled', 'Completed'].includes(deed)) ||
    runtime.clock.now().getTime() >= endOfObjections(order)
  )
}

function checkFortyEightHours(world, order, money) {
  const promised = {
    renter: money.refunded + money.refundsOwed,
    owner: money.transferred + money.transfersOwed,
  }
  for (const [gainer, loser] of [
    ['renter', 'owner'],
    ['owner', 'renter'],
  ]) {
    const hasGained = promised[gainer] > (order.promised[gainer] ?? 0)
    const story = `the ${gainer} gained by ${world.runtime.clock.now().toISOString()} after ${JSON.stringify(order.deeds)}`
    if (hasGained) expect(mayLose(loser, order, world), story).toBe(true)
  }
  order.promised = promised
}

/** The refunds that a lost chargeback stood in for. They are never more than the provider says that it took. */
async function refundedByBank({ db, stripe }, order) {
  const isSetOff = and(eq(moneyMoves.orderId, order.id), isNotNull(moneyMoves.chargebackId))
  const cents = sumOf(await db.select().from(moneyMoves).where(isSetOff), ({ amountCents }) => amountCents)
  if (cents === 0) return 0
  const { data } = await stripe.disputes.list({ payment_intent: order.intentId })
  expect(cents).toBeLessThanOrEqual(sumOf(data, ({ status, amount }) => (status === 'lost' ? amount : 0)))
  return cents
}

async function checkBooks({ runtime }, order, money) {
  const { held, ...theirs } = await readSandboxBooks(runtime, order.id)
  const { captured, refunded, transferred } = money
  const outside = order.outside + (await refundedByBank(runtime, order))
  expect({ captured, refunded: refunded - outside, transferred }).toEqual(theirs)
  expect(order.promised.renter + order.promised.owner).toBeLessThanOrEqual(captured)
  return { held, ...theirs }
}

function checkUnits({ orders, quantity }) {
  const holding = orders.filter(({ view }) => !FINISHED.includes(view.status) && !view.is_return_confirmed)
  const days = holding.flatMap(({ view }) => eachDay(wireRange(view)))
  for (const day of new Set(days)) {
    expect(days.filter((held) => held === day).length, `units out on ${day}`).toBeLessThanOrEqual(quantity)
  }
}

/** What holds after every step. Adds what it sees to `reached`. */
export async function checkWorld(world, reached) {
  const books = await moneyOfOrders(
    world.runtime.db,
    world.orders.map(({ id }) => id),
  )
  for (const order of world.orders) {
    order.view = await readOrder(order.owner, order)
    order.money = books.get(order.id)
    checkFortyEightHours(world, order, order.money)
    order.provider = await checkBooks(world, order, order.money)
    reached.add(order.view.status)
  }
  checkUnits(world)
}

/** With no commission, the platform keeps its fee, whole or not at all, and the deposit's cost. */
export function checkBalanced({ view, money, provider }) {
  expect(FINISHED).toContain(view.status)
  expect({ ...money, held: provider.held }).toMatchObject({
    held: 0,
    refundsOwed: 0,
    transfersOwed: 0,
    isPaused: false,
  })
  expect(view.deposit_cost).toBeLessThanOrEqual(Math.floor((view.price_info.deposit * 17) / 10))
  const kept = money.captured - money.refunded - money.transferred - (money.captured && view.deposit_cost)
  expect([0, view.price_info.communityFee * 100]).toContain(kept)
  if (view.status === 'Completed') expect(money.transferred).toBe(view.owner_earnings)
}
