import { SECOND_MS } from '@/lib/calendar/durations'
import type { Log } from '../log'
import type { Runtime } from '../runtime'
import type { Deadline, JobHandler } from './job'
import type { Jobs } from './jobs'
import type { Queue } from './queue'
import { SWEEP, sweepingOf, sweepOne } from './sweeping'
import { createWorker } from './worker'

const SWEEP_EVERY_SECONDS = 30

interface Wiring {
  queue: Queue
  log: Log
  handlers: JobHandler[]
  deadlines: Deadline[]
  /** A function, because the runtime holds the jobs and is finished after them. */
  runtime: () => Runtime
}

export function createJobs({ queue, log, handlers, deadlines, runtime }: Wiring) {
  const worker = createWorker(queue, log, [...handlers, sweepingOf(deadlines)], async (handler, payload) => {
    await runtime().clock.refresh?.()
    return handler.run(runtime(), payload)
  })

  const jobs: Jobs = {
    enqueue: async (tx, job, payload) => void (await queue.add(tx, { name: job.name, payload })),
    drain: () => worker.drain(),
    backlog: queue.backlog,
    retryFailed: queue.retryFailed,
    async sweepDeadlines() {
      for (const deadline of deadlines) await sweepOne(runtime(), deadline)
    },
    async upcomingDeadlines() {
      const times = await Promise.all(deadlines.map((deadline) => deadline.nextDue(runtime())))
      return times.filter((time) => time !== null)
    },
  }

  const queueSweep = () =>
    void queue
      .addOncePer(SWEEP_EVERY_SECONDS, SWEEP)
      .catch((error: unknown) => log.error({ err: error }, 'the sweep could not be queued'))
  let sweepTimer: NodeJS.Timeout | undefined

  return {
    jobs,
    startWorking: () => {
      queueSweep()
      sweepTimer = setInterval(queueSweep, SWEEP_EVERY_SECONDS * SECOND_MS).unref()
      void worker.poll()
    },
    stopWorking: async () => {
      clearInterval(sweepTimer)
      await worker.stop()
      await queue.close()
    },
  }
}
