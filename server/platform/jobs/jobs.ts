import type { Database } from '../database/database'
import type { Job } from './job'

/** The jobs of all instances that are not done. */
export interface Backlog {
  ready: number
  running: number
  retrying: number
  failed: number
  oldestReadySeconds: number
}

export interface Jobs {
  /** Queues a job through `tx`, so that it exists exactly when the change that called for it does. */
  enqueue<Payload>(tx: Database, job: Job<Payload>, payload: Payload): Promise<void>
  /** Runs queued jobs, and those they queue, until none is ready or running on any instance. */
  drain(): Promise<void>
  backlog(): Promise<Backlog>
  /** Queues afresh the jobs that used up their retries, and counts them. */
  retryFailed(): Promise<number>
  /** Deals with every deadline that has passed, one kind after another, so that the outcome is repeatable. */
  sweepDeadlines(): Promise<void>
  /** The times at which deadlines fall due next, one for each kind that has any. */
  upcomingDeadlines(): Promise<Date[]>
}
