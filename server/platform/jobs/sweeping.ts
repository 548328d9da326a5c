import type { Runtime } from '../runtime'
import type { Deadline, JobHandler } from './job'

export const SWEEP = { name: 'sweep-deadlines', payload: null }

/** One kind's fault must not hold up the others; the next sweep tries it again. */
export const sweepOne = (runtime: Runtime, deadline: Deadline) =>
  deadline
    .sweep(runtime)
    .catch((error: unknown) => runtime.log.error({ err: error, deadline: deadline.name }, 'a sweep failed'))

/** Sweeps the deadlines side by side, passing over any that an earlier sweep is still busy with. */
export function sweepingOf(deadlines: Deadline[]): JobHandler {
  const underWay = new Set<Deadline>()

  async function sweepUnlessUnderWay(runtime: Runtime, deadline: Deadline) {
    if (underWay.has(deadline)) return
    underWay.add(deadline)
    await sweepOne(runtime, deadline).finally(() => underWay.delete(deadline))
  }

  return {
    name: SWEEP.name,
    // Each slow deadline keeps one job busy at most, so there is always room for the next.
    atOnce: deadlines.length + 1,
    run: (runtime) => Promise.all(deadlines.map((deadline) => sweepUnlessUnderWay(runtime, deadline))),
  }
}
