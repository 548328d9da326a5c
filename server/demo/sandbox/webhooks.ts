import { z } from 'zod'
import { receiveWebhook } from '@/server/payments'
import type { Database } from '@/server/platform/database/database'
import { defineJob, handleJob } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import type Stripe from 'stripe'
import { newId, unixTime } from './endpoint'

const deliverWebhook = defineJob('deliver-sandbox-webhook', z.object({ payload: z.string() }))

export function queueWebhook(
  { jobs, clock }: Runtime,
  tx: Database,
  type: Stripe.Event.Type,
  object: object,
) {
  const event = { id: newId('evt'), object: 'event', type, created: unixTime(clock.now()), livemode: false }
  return jobs.enqueue(tx, deliverWebhook, { payload: JSON.stringify({ ...event, data: { object } }) })
}

/** Like Stripe, it signs each attempt afresh and tries again when the receiver fails. */
export const sandboxWebhookDelivery = handleJob(deliverWebhook, async (runtime, { payload }) => {
  // Keys were set after the event was queued, and Stripe knows nothing of the sandbox's objects.
  if (runtime.config.stripe) return

  const signature = await runtime.stripe.webhooks.generateTestHeaderStringAsync({
    payload,
    secret: runtime.stripeWebhookSecret,
    timestamp: unixTime(runtime.clock.realNow()),
  })
  await receiveWebhook(runtime, payload, signature)
})
