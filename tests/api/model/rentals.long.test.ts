import fc from 'fast-check'
import { expect, it } from 'vitest'
import { listMoneyCases } from '@/server/payments'
import { moneyMoves } from '@/server/payments/tables'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { publishGear } from '../../support/listings'
import { move } from '../../support/orders'
import { setUpPayouts } from '../../support/payouts'
import { advance, newMember, startSite } from '../../support/site'
import { ACTIONS, decide, FINISHED, record, resolveCase } from './actions'
import { checkBalanced, checkWorld } from './invariants'
import { FAULTS, unreliableProvider } from './provider'

const RUNS = Number(process.env.MODEL_RUNS ?? 5)
const SEED = Number(process.env.MODEL_SEED ?? 3051)
const STEPS = 32
const FIRST_RETRY_HOURS = 1 / 60

const WEIGHTS = {
  party: 14,
  wait: 6,
  request: 3,
  blindMove: 1,
  operator: 2,
  retry: 1,
  webhooks: 1,
  payouts: 1,
}

const step = fc.record({
  action: fc.constantFrom(
    ...Object.entries(WEIGHTS).flatMap(([action, weight]) => Array(weight).fill(action)),
  ),
  fault: fc.option(fc.constantFrom(...FAULTS), { freq: 2, nil: undefined }),
  dice: fc.nat(9999),
  amount: fc.nat(9999),
})

const site = startSite()

async function newWorld(quantity) {
  const [owner, operator] = [await newMember(), await newMember({ operator: true })]
  const listing = await publishGear(owner, { quantity, price: 37, is_deposit: true, deposit: 250 })
  const renters = [await newMember(), await newMember()]
  return { runtime: site.runtime, owner, operator, renters, listing, quantity, orders: [], step: 0 }
}

/** Everybody does what is asked of them, until no order and no money is left open. */
async function windUp(world, check) {
  await setUpPayouts(world.owner)
  for (let round = 0; round < 5; round += 1) {
    const open = world.orders.filter(({ view }) => !FINISHED.includes(view.status))
    for (const order of open) {
      const { status } = order.view
      if (status === 'Disputed') await decide(world, order, 'settle', { outcome: 'Completed' })
      if (status === 'PickedUp')
        await record(world, order, 'owner', 'Returned', () => move(order.owner, order, 'Returned'))
    }
    await advance(15 * 24)
    await check()

    const cases = await listMoneyCases(world.runtime.db)
    if (open.length === 0 && cases.length === 0) return
    for (const found of cases) {
      const isHopeless = found.kind !== 'parked_move' || found.summary.includes('charged back')
      await resolveCase(world, found, isHopeless ? 'close' : 'retry')
    }
  }
}

it(
  'keeps days, deadlines and books right through any sequence of events',
  async () => {
    expectConsoleError(/a money move needs the operator|a refund failed/)
    const provider = unreliableProvider(site)
    const reached = new Set()

    async function run(quantity, steps) {
      const world = await newWorld(quantity)
      const check = () => checkWorld(world, reached).then(() => (world.step += 1))
      for (const next of steps) {
        provider.fault = next.fault
        await ACTIONS[next.action](world, next)
        await site.runtime.jobs.drain()
        provider.fault = undefined
        // What the provider did unheard is in our books by the next attempt.
        if (next.fault === 'unheard') await advance(next.action === 'wait' ? 8 : FIRST_RETRY_HOURS)
        await check()
      }
      await windUp(world, check)
      world.orders.forEach(checkBalanced)
    }

    const steps = fc.array(step, { minLength: STEPS, maxLength: STEPS })
    // Runs share one clock and one database, so a failing one is reported as it is and not shrunk.
    const options = { seed: SEED, numRuns: RUNS, endOnFailure: true, unbiased: true }
    await fc.assert(fc.asyncProperty(fc.integer({ min: 1, max: 2 }), steps, run), options)

    const made = (await site.runtime.db.select().from(moneyMoves)).filter(({ status }) => status === 'done')
    expect(reached).toEqual(new Set(['Pending', 'Accepted', 'PickedUp', 'Returned', 'Disputed', ...FINISHED]))
    expect(new Set(made.map(({ kind }) => kind))).toEqual(
      new Set(['capture', 'release', 'refund', 'transfer']),
    )
    expect(provider.met).toEqual(new Set(FAULTS))
  },
  RUNS * 90_000,
)
