import { setTimeout as sleep } from 'node:timers/promises'
import Stripe from 'stripe'
import type { Webhook } from './sandbox'

const RETRY_MS = 1000

export const WEBHOOK_SECRET = 'whsec_drill'

/** Like Stripe, it signs each attempt afresh and tries again until the site takes the event. */
export function createWebhookSender(siteUrl: () => string) {
  let undelivered = 0

  async function attempt({ payload, isThin }: Webhook) {
    const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret: WEBHOOK_SECRET })
    const response = await fetch(`${siteUrl()}/api/stripe/${isThin ? 'account-events' : 'webhook'}`, {
      method: 'POST',
      headers: { 'stripe-signature': signature },
      body: payload,
    })
    await response.text()
    return response.ok
  }

  async function deliver(webhook: Webhook) {
    undelivered += 1
    while (!(await attempt(webhook).catch(() => false))) await sleep(RETRY_MS, undefined, { ref: false })
    undelivered -= 1
  }

  return {
    send: (webhooks: Webhook[]) => webhooks.forEach((webhook) => void deliver(webhook)),
    undelivered: () => undelivered,
  }
}
