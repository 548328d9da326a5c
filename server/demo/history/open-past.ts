import { laterOf } from '@/lib/calendar/durations'
import { unreadReminder } from '@/server/messaging'
import { heldTextRelease } from '@/server/notifications'
import { orderDeadline, orderReminder } from '@/server/orders'
import { moneyMoving } from '@/server/payments'
import type { JobHandler } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { createStripeClient } from '@/server/platform/stripe-client'
import { ownerRecordKeeping, reviewDeadline } from '@/server/reviews'
import { createSandboxTransport } from '../sandbox/transport'

/**
 * A runtime whose clock starts in the past, with a sandbox on that same clock. Its jobs stay out of the queue:
 * money moves and owners' records are counted, but no e-mail, text or webhook is sent about what is long over.
 */
export function openPast(present: Runtime, start: Date) {
  let now = start
  const queued = new Map<string, { name: string; payload: unknown }>()

  const runtime: Runtime = {
    ...present,
    config: { ...present.config, limitsRates: false, captcha: undefined },
    clock: { now: () => now, realNow: () => present.clock.realNow() },
    jobs: {
      ...present.jobs,
      enqueue(_tx, { name }, payload) {
        queued.set(name + JSON.stringify(payload), { name, payload })
        return Promise.resolve()
      },
    },
    stripe: createStripeClient(
      'sk_test_sandbox',
      createSandboxTransport(() => runtime),
    ),
  }

  async function runQueued(handler: JobHandler) {
    for (const [key, { name, payload }] of queued) {
      if (name !== handler.name) continue
      queued.delete(key)
      await handler.run(runtime, payload)
    }
  }

  /** Stops at each order's deadline on the way. */
  async function moveTo(instant: Date) {
    for (let swept = false; ; swept = true) {
      await runQueued(moneyMoving)
      const due = await orderDeadline.nextDue(runtime)
      // A deadline that its own sweep left in the past is failing; waiting for it would never end.
      if (!due || due > instant || (swept && due <= now)) break
      now = laterOf(now, due)
      await orderDeadline.sweep(runtime)
    }
    now = instant
  }

  /** Leaves nothing due, so that the first real sweep sends no stale reminder. */
  async function returnTo(instant: Date) {
    await moveTo(instant)
    for (const deadline of [orderReminder, unreadReminder, reviewDeadline, heldTextRelease]) {
      await deadline.sweep(runtime)
    }
    await runQueued(ownerRecordKeeping)
  }

  return { runtime, moveTo, returnTo }
}
