import type { z } from 'zod'
import type { Runtime } from '../runtime'

const JOBS_AT_ONCE = 4

/** Work for later, or a fact for a feature higher up. The name is stored, so it never changes. */
export interface Job<Payload> {
  name: string
  payload: z.ZodType<Payload>
}

export const defineJob = <Payload>(name: string, payload: z.ZodType<Payload>): Job<Payload> => ({
  name,
  payload,
})

/** Each kind of job has a lane of its own, so none waits behind another kind. */
export interface JobHandler {
  name: string
  /** How many jobs of this kind one process runs side by side. */
  atOnce: number
  run(runtime: Runtime, payload: unknown): Promise<unknown>
}

/** A handler that throws is run again later, and one that succeeds may be too: make it safe to repeat. */
export function handleJob<Payload>(
  job: Job<Payload>,
  run: (runtime: Runtime, payload: Payload) => Promise<unknown>,
  { atOnce = JOBS_AT_ONCE } = {},
): JobHandler {
  return { name: job.name, atOnce, run: (runtime, payload) => run(runtime, job.payload.parse(payload)) }
}

/** A column of due times. Being data, a deadline survives restarts and follows the injected clock. */
export interface Deadline {
  name: string
  /** The earliest time at which `sweep` has something to do. */
  nextDue(runtime: Runtime): Promise<Date | null>
  /** Deals with everything due by `clock.now()`. It is safe to run twice at once, and beside any other deadline. */
  sweep(runtime: Runtime): Promise<unknown>
}
