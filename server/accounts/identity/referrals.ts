import { and, eq, isNull } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { findRow } from '@/server/platform/database/rows'
import { identityReferrals, members } from '../tables'

type Referral = typeof identityReferrals.$inferSelect

/** Puts a check in the operator's queue, once however often it fails, with its latest problem. */
export const referIdentityCheck = (
  tx: Database,
  referral: Pick<Referral, 'checkId' | 'memberId' | 'problem'>,
  now: Date,
) =>
  tx
    .insert(identityReferrals)
    .values({ ...referral, createdAt: now })
    .onConflictDoUpdate({ target: identityReferrals.checkId, set: { problem: referral.problem } })

export const findReferral = (db: Database, checkId: string) =>
  findRow(db, identityReferrals, eq(identityReferrals.checkId, checkId))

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
