import { setTimeout as sleep } from 'node:timers/promises'
import pLimit from 'p-limit'
import { MINUTE_MS, SECOND_MS } from '@/lib/calendar/durations'
import type { Log } from '../log'
import { HEARTBEAT_SECONDS } from './backlog'
import type { JobHandler } from './job'
import type { Queue } from './queue'

const POLL_MS = 400
const BACK_OFF_MS = SECOND_MS
const WAIT_FOR_OTHERS_MS = 20
const HEARTBEAT_MS = HEARTBEAT_SECONDS * SECOND_MS

/** A job that takes longer is taken to be stuck, and left for another worker to repeat. */
const LONGEST_JOB_MS = 5 * MINUTE_MS

/** pg-boss makes a job ready strictly after the instant it was queued, and the embedded clock ticks in milliseconds. */
const CLOCK_TICK_MS = 2

/** Takes jobs from the queue. pg-boss's own worker cannot say when it has run dry, which `drain` needs. */
export function createWorker(
  queue: Queue,
  log: Log,
  handlers: JobHandler[],
  perform: (handler: JobHandler, payload: unknown) => Promise<unknown>,
) {
  const lanes = new Map(handlers.map((handler) => [handler.name, { handler, room: handler.atOnce }]))
  const running = new Set<Promise<void>>()
  const stopping = new AbortController()
  const inTurn = pLimit(1)
  let finished = 0
  let reclaimedAt = -Infinity

  function startHeartbeat(id: string) {
    const until = performance.now() + LONGEST_JOB_MS
    return setInterval(() => {
      if (performance.now() < until) void queue.beat(id).catch(() => undefined)
    }, HEARTBEAT_MS).unref()
  }

  async function reclaimNowAndThen() {
    if (performance.now() - reclaimedAt < HEARTBEAT_MS) return
    reclaimedAt = performance.now()
    await queue.reclaim()
  }

  /** Whether another instance has a job, or is about to take one. */
  async function isBusyElsewhere() {
    return (await queue.hasWork([...lanes.keys()])) && !stopping.signal.aborted
  }

  async function run(id: string, handler: JobHandler, payload: unknown) {
    const heartbeat = startHeartbeat(id)
    try {
      await perform(handler, payload)
      await queue.complete(id)
    } catch (error) {
      log.error({ err: error, job: handler.name, jobId: id }, 'a job failed')
      await queue.fail(id).catch(() => log.warn({ jobId: id }, 'the job will be retried when it expires'))
    } finally {
      clearInterval(heartbeat)
    }
  }

  async function fillFreeSlots() {
    if (stopping.signal.aborted) return
    const room = new Map([...lanes].map(([name, lane]) => [name, lane.room]))
    for (const { id, data } of await queue.take(room)) {
      const lane = lanes.get(data.name)
      if (!lane) continue
      lane.room -= 1
      const job = run(id, lane.handler, data.payload).finally(() => {
        lane.room += 1
        running.delete(job)
        finished += 1
      })
      running.add(job)
    }
  }

  /** One take at a time, so that no caller sees an empty queue while another holds jobs not yet started. */
  const takeJobs = () => inTurn(fillFreeSlots)

  async function backOff(error: unknown) {
    log.warn({ err: error }, 'the job queue does not answer')
    await sleep(BACK_OFF_MS, undefined, { ref: false })
  }

  return {
    async drain() {
      for (;;) {
        const finishedBefore = finished
        await sleep(CLOCK_TICK_MS)
        await takeJobs()
        if (running.size > 0) await Promise.race(running)
        else if (finished > finishedBefore) continue
        else if (await isBusyElsewhere()) await Promise.all([reclaimNowAndThen(), sleep(WAIT_FOR_OTHERS_MS)])
        else return
      }
    },
    async poll() {
      while (!stopping.signal.aborted) {
        await reclaimNowAndThen().then(takeJobs).catch(backOff)
        await Promise.race([sleep(POLL_MS, undefined, { ref: false }), ...running])
      }
    },
    async stop() {
      stopping.abort()
      await inTurn(() => Promise.all(running))
    },
  }
}
