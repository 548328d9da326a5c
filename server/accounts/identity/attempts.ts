import { and, eq, gt } from 'drizzle-orm'
import type Stripe from 'stripe'
import { addMs, DAY_MS } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { identityAttempts as attempts } from '../tables'

/** The provider charges for each one, and unlimited tries would let a forger practise. */
export const ATTEMPT_LIMIT = { tries: 3, days: 30 }

/** Each submission gets a report of its own, so it counts once however often it is heard of. */
export async function countAttempt(
  tx: Database,
  memberId: number,
  { last_verification_report: report }: Stripe.Identity.VerificationSession,
  now: Date,
) {
  if (!report) return
  const reportId = typeof report === 'string' ? report : report.id
  await tx.insert(attempts).values({ reportId, memberId, createdAt: now }).onConflictDoNothing()
}

export async function hasAttemptLeft({ db, clock }: Runtime, memberId: number) {
  const since = addMs(clock.now(), -ATTEMPT_LIMIT.days * DAY_MS)
  const made = await db.$count(attempts, and(eq(attempts.memberId, memberId), gt(attempts.createdAt, since)))
  return made < ATTEMPT_LIMIT.tries
}
