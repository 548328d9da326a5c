import type { Database } from '../database/database'
import type { Job } from './job'

export interface Jobs {
  /** Queues a job through `tx`, so that it exists exactly when the change that called for it does. */
  enqueue<Payload>(tx: Database, job: Job<Payload>, payload: Payload): Promise<void>
  /** Runs queued jobs, and those they queue, until none is ready. */
  drain(): Promise<void>
  /** Deals with every deadline that has passed. */
  sweepDeadlines(): Promise<void>
  /** The times at which deadlines fall due next, one for each kind that has any. */
  upcomingDeadlines(): Promise<Date[]>
}
