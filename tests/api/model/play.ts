import fc from 'fast-check'
import { listMoneyCases } from '@/server/payments'
import { publishGear } from '../../support/listings'
import { setUpPayouts } from '../../support/payouts'
import { advance, newMember } from '../../support/site'
import { ACTIONS, decide, FINISHED, recordStatus, resolveCase } from './actions'
import { checkBalanced, checkWorld } from './invariants'
import { FAULTS, unreliableProvider } from './provider'

export const RUNS = Number(process.env.MODEL_RUNS ?? 5)
const SEED = Number(process.env.MODEL_SEED ?? 3051)
const FIRST_RETRY_HOURS = 1 / 60

const stepOf = (weights) =>
  fc.record({
    action: fc.constantFrom(
      ...Object.entries(weights).flatMap(([action, weight]) => Array(weight).fill(action)),
    ),
    fault: fc.option(fc.constantFrom(...FAULTS), { freq: 2, nil: undefined }),
    dice: fc.nat(9999),
    amount: fc.nat(9999),
  })

async function newWorld(site, quantity) {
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
      if (status === 'PickedUp') await recordStatus(world, order, 'owner', 'Returned')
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

/** Plays random steps, as likely as their `weights`, and checks the world after each. Tells what it came across. */
export async function play(site, { weights, length }) {
  const provider = unreliableProvider(site)
  const seen = { statuses: new Set(), deeds: new Set(), faults: provider.met }

  async function run(quantity, steps) {
    const world = await newWorld(site, quantity)
    const check = () => checkWorld(world, seen.statuses).then(() => (world.step += 1))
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
    for (const { deed } of world.orders.flatMap(({ deeds }) => deeds)) seen.deeds.add(deed)
  }

  const steps = fc.array(stepOf(weights), { minLength: length, maxLength: length })
  // Runs share one clock and one database, so a failing one is reported as it is and not shrunk.
  const options = { seed: SEED, numRuns: RUNS, endOnFailure: true, unbiased: true }
  await fc.assert(fc.asyncProperty(fc.integer({ min: 1, max: 2 }), steps, run), options)
  return seen
}
