import { lte } from 'drizzle-orm'
import { addMs, DAY_MS } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import { earliestDue } from '@/server/platform/jobs/due-times'
import type { Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { presentBalance } from './balance'
import { fundWaitingRefunds } from './refunds'
import { sandboxPaymentIntents as intents } from './tables'
import { queueWebhook } from './webhooks'

const SETTLES_AFTER_BUSINESS_DAYS = 2

const WEEKEND = [6, 0]

/** Stripe's days start at midnight UTC. */
export function nextBusinessDay(after: Date): Date {
  const next = addMs(after, DAY_MS - (after.getTime() % DAY_MS))
  return WEEKEND.includes(next.getUTCDay()) ? nextBusinessDay(next) : next
}

export function settlementOf(capturedAt: Date) {
  let day = capturedAt
  for (let days = 0; days < SETTLES_AFTER_BUSINESS_DAYS; days += 1) day = nextBusinessDay(day)
  return day
}

/** Refunds that wait for money have the first call on it. */
export async function announceFunds(runtime: Runtime, tx: Database) {
  await fundWaitingRefunds(runtime, tx)
  await queueWebhook(runtime, tx, 'balance.available', await presentBalance(runtime, tx))
}

export const sandboxSettlement: Deadline = {
  name: 'sandbox-settlement',
  nextDue: ({ db }) => earliestDue(db, intents.settlesAt),
  sweep: (runtime) =>
    runtime.db.transaction(async (tx) => {
      const settled = await tx
        .update(intents)
        .set({ settlesAt: null })
        .where(lte(intents.settlesAt, runtime.clock.now()))
        .returning({ id: intents.id })
      if (settled.length > 0) await announceFunds(runtime, tx)
    }),
}
