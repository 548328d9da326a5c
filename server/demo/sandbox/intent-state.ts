import { eq, lte, type SQL } from 'drizzle-orm'
import type Stripe from 'stripe'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { earliestDue } from '@/server/platform/jobs/due-times'
import type { Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { unixTime } from './endpoint'
import { sandboxPaymentIntents as intents } from './tables'
import { failureOf } from './test-cards'
import { queueWebhook } from './webhooks'

export type Intent = typeof intents.$inferSelect

export function presentIntent(intent: Intent) {
  const decline = intent.status === 'requires_payment_method' && intent.card && failureOf(intent.card)
  return {
    id: intent.id,
    object: 'payment_intent',
    status: intent.status,
    amount: intent.amount,
    amount_capturable: intent.status === 'requires_capture' ? intent.amount : 0,
    amount_received: intent.amountReceived,
    currency: intent.currency,
    allowed_payment_method_types: ['card'],
    capture_method: 'manual',
    client_secret: intent.clientSecret,
    description: intent.description,
    transfer_group: intent.transferGroup,
    metadata: intent.metadata,
    latest_charge: intent.chargeId,
    next_action: intent.status === 'requires_action' ? { type: 'use_stripe_sdk' } : null,
    last_payment_error: decline || null,
    cancellation_reason: intent.cancellationReason,
    canceled_at: intent.canceledAt && unixTime(intent.canceledAt),
    created: unixTime(intent.createdAt),
    livemode: false,
  } satisfies Partial<Stripe.PaymentIntent>
}

/** Every change to an intent is announced by a webhook. */
export async function changeIntent(
  runtime: Runtime,
  tx: Database,
  intent: Intent,
  event: Stripe.Event.Type,
  changes: Partial<Intent>,
) {
  const changed = onlyRow(await tx.update(intents).set(changes).where(eq(intents.id, intent.id)).returning())
  await queueWebhook(runtime, tx, event, presentIntent(changed))
  if (intent.status === 'requires_capture') {
    // Stripe promises neither order nor a single delivery, so news of the hold comes again after its end.
    await queueWebhook(runtime, tx, 'payment_intent.amount_capturable_updated', presentIntent(intent))
  }
  return changed
}

export const cancelIntent = (runtime: Runtime, tx: Database, intent: Intent, reason: string | null) =>
  changeIntent(runtime, tx, intent, 'payment_intent.canceled', {
    status: 'canceled',
    cancellationReason: reason,
    canceledAt: runtime.clock.now(),
    captureBefore: null,
  })

/** An authorisation that has run out lapses here, so that no caller depends on the sweep having come first. */
export async function lockIntent(runtime: Runtime, tx: Database, which: SQL): Promise<Intent | undefined> {
  const [intent] = await tx.select().from(intents).where(which).for('update')
  const hasLapsed = intent?.captureBefore && intent.captureBefore <= runtime.clock.now()
  return hasLapsed ? cancelIntent(runtime, tx, intent, 'automatic') : intent
}

export const sandboxAuthorisationLapse: Deadline = {
  name: 'sandbox-authorisation-lapse',
  nextDue: ({ db }) => earliestDue(db, intents.captureBefore),
  async sweep(runtime) {
    const { db, clock } = runtime
    const lapsed = await db.select().from(intents).where(lte(intents.captureBefore, clock.now()))
    for (const { id } of lapsed) await db.transaction((tx) => lockIntent(runtime, tx, eq(intents.id, id)))
  },
}
