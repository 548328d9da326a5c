import { eq, lte } from 'drizzle-orm'
import { z } from 'zod'
import { addMs, HOUR_MS } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import { defineJob, handleJob, type Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { identityChecks as checks } from '../tables'

const redactionIsDue = defineJob('redact-identity-check', z.object({ checkId: z.string() }))

/** Once `tx` commits, the provider is asked to destroy every document and selfie that the member gave it. */
export const redactIdentityChecks = ({ clock }: Runtime, tx: Database, memberId: number) =>
  tx.update(checks).set({ redactAt: clock.now() }).where(eq(checks.memberId, memberId))

export const identityRedacting = handleJob(redactionIsDue, async ({ db, stripe }, { checkId }) => {
  const { verificationSessions: sessions } = stripe.identity
  const { status, redaction } = await sessions.retrieve(checkId)
  // Stripe refuses until it has a result.
  if (status === 'processing') return
  if (!redaction) await sessions.redact(checkId)
  await db.delete(checks).where(eq(checks.id, checkId))
})

/** Asks every hour until the provider has taken the request. */
export const identityRedaction: Deadline = {
  name: 'identity-redaction',
  // It only retries, so the demo's clock need not stop for each round.
  nextDue: () => Promise.resolve(null),
  sweep: ({ db, clock, jobs }) =>
    db.transaction(async (tx) => {
      const due = await tx
        .update(checks)
        .set({ redactAt: addMs(clock.now(), HOUR_MS) })
        .where(lte(checks.redactAt, clock.now()))
        .returning({ checkId: checks.id })
      for (const check of due) await jobs.enqueue(tx, redactionIsDue, check)
    }),
}
