import { and, eq, isNull } from 'drizzle-orm'
import type Stripe from 'stripe'
import type { Database } from '@/server/platform/database/database'
import { identityReferrals, members } from './tables'

/** Puts a failed check in the operator's queue, once however often it is heard of. */
export async function referIdentityCheck(
  db: Database,
  check: Stripe.Identity.VerificationSession,
  now: Date,
) {
  const [member] = await db
    .select({ id: members.id })
    .from(members)
    .where(eq(members.identityCheckId, check.id))
  if (!member) return
  const problem = check.last_error?.reason ?? 'The check did not pass.'
  await db
    .insert(identityReferrals)
    .values({ checkId: check.id, memberId: member.id, problem, createdAt: now })
    .onConflictDoNothing()
}

/** False when none of the member's checks was waiting. */
export async function closeIdentityReferrals(tx: Database, memberId: number, now: Date) {
  const closed = await tx
    .update(identityReferrals)
    .set({ closedAt: now })
    .where(and(eq(identityReferrals.memberId, memberId), isNull(identityReferrals.closedAt)))
    .returning()
  return closed.length > 0
}

/** The operator's word in place of the provider's. False when the member was verified already. */
export async function vouchForIdentity(tx: Database, memberId: number, now: Date) {
  const changed = await tx
    .update(members)
    .set({ identityVerifiedAt: now })
    .where(and(eq(members.id, memberId), isNull(members.identityVerifiedAt)))
    .returning({ id: members.id })
  await closeIdentityReferrals(tx, memberId, now)
  return changed.length > 0
}
