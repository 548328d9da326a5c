import { and, eq, isNull } from 'drizzle-orm'
import type { Runtime } from '@/server/platform/runtime'
import { getMember, type Member } from '../member'
import { presentProfile } from '../present-member'
import { members } from '../tables'
import { cancelSession, recordIdentityCheck, type Session } from './record-check'
import { findReferral } from './referrals'

interface LatestCheck {
  outcome: 'none' | 'unfinished' | 'processing' | 'in_review' | 'failed' | 'verified'
  session?: Session
  isRefusedByOperator?: boolean
}

/** Asks the provider, and records what it says. */
export async function readLatestCheck(runtime: Runtime, member: Member): Promise<LatestCheck> {
  const { db } = runtime
  if (member.identityVerifiedAt) return { outcome: 'verified' }
  if (!member.identityCheckId) return { outcome: 'none' }

  const session = await recordIdentityCheck(runtime, member.identityCheckId)
  if ((await getMember(db, member.id)).identityVerifiedAt) return { outcome: 'verified' }
  if (session.status === 'processing') return { outcome: 'processing' }

  const referral = await findReferral(db, session.id)
  if (!referral) return { outcome: 'unfinished', session }
  if (referral.closedAt) return { outcome: 'failed', session, isRefusedByOperator: true }
  return session.status === 'requires_input' ? { outcome: 'failed', session } : { outcome: 'in_review' }
}

export async function refreshIdentityCheck(runtime: Runtime, member: Member) {
  const { outcome } = await readLatestCheck(runtime, member)
  return {
    check: outcome,
    profile: presentProfile(await getMember(runtime.db, member.id), runtime.clock.now()),
  }
}

/** Makes sure that a check can take no more submissions. False when it has a result, or one is on its way. */
export async function endCheck(runtime: Runtime, { outcome, session }: LatestCheck) {
  if (!session) return outcome === 'none'
  return session.status !== 'requires_input' || Boolean(await cancelSession(runtime, session.id))
}

/** Matches the member only while no check has been started or passed since they were read. */
export const hasSameCheck = ({ id, identityCheckId }: Member) =>
  and(
    eq(members.id, id),
    identityCheckId ? eq(members.identityCheckId, identityCheckId) : isNull(members.identityCheckId),
    isNull(members.identityVerifiedAt),
    isNull(members.closedAt),
  )
