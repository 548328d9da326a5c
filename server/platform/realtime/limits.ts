import { SECOND_MS } from '@/lib/calendar/durations'

export const SOCKET_LIMITS = {
  frameBytes: 10 * 1024,
  /** What may wait for a reader that has stalled. */
  backlogBytes: 256 * 1024,
  /** Requests to subscribe in a socket's life. It holds one channel at a time. */
  subscriptions: 10,
  framesPerSweep: 100,
  socketsPerMember: 50,
  socketsPerInstance: 20_000,
  sweepEveryMs: 15 * SECOND_MS,
  subscribeWithinMs: 30 * SECOND_MS,
  /** Soon enough for proxies, which tend to drop a connection that is quiet for a minute. */
  pingAfterMs: 30 * SECOND_MS,
  idleMs: 120 * SECOND_MS,
} as const
