import { createHash } from 'node:crypto'
import type Stripe from 'stripe'
import { z } from 'zod'
import { receiveAccountEvent, receiveWebhook } from '@/server/payments'
import type { Database } from '@/server/platform/database/database'
import { defineJob, handleJob } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { newId, unixTime } from './endpoint'

const deliverWebhook = defineJob(
  'deliver-sandbox-webhook',
  z.object({ payload: z.string(), isThin: z.boolean().optional() }),
)

/** The same news has the same id, so queueing it again is Stripe's repeated delivery. */
export function queueWebhook(
  { jobs, clock }: Runtime,
  tx: Database,
  type: Stripe.Event.Type,
  object: object,
) {
  const digest = createHash('sha256').update(type + JSON.stringify(object))
  const id = `evt_${digest.digest('hex').slice(0, 24)}`
  const event = { id, object: 'event', type, created: unixTime(clock.now()), livemode: false }
  return jobs.enqueue(tx, deliverWebhook, { payload: JSON.stringify({ ...event, data: { object } }) })
}

/** A thin event names its account and says nothing of its state. */
export function queueAccountEvent({ jobs, clock }: Runtime, tx: Database, accountId: string) {
  const event = {
    id: newId('evt'),
    object: 'v2.core.event',
    type: 'v2.core.account[configuration.recipient].capability_status_updated',
    created: clock.now().toISOString(),
    livemode: false,
    related_object: { id: accountId, type: 'v2.core.account', url: `/v2/core/accounts/${accountId}` },
  }
  return jobs.enqueue(tx, deliverWebhook, { payload: JSON.stringify(event), isThin: true })
}

/** Like Stripe, it signs each attempt afresh and tries again when the receiver fails. */
export const sandboxWebhookDelivery = handleJob(deliverWebhook, async (runtime, { payload, isThin }) => {
  // Keys were set after the event was queued, and Stripe knows nothing of the sandbox's objects.
  if (runtime.config.stripe) return

  const signature = await runtime.stripe.webhooks.generateTestHeaderStringAsync({
    payload,
    secret: runtime.stripeWebhookSecret,
    timestamp: unixTime(runtime.clock.realNow()),
  })
  await (isThin ? receiveAccountEvent : receiveWebhook)(runtime, payload, signature)
})
