import { eq } from 'drizzle-orm'
import type { DetailedMember } from '@/lib/admin/subject-details'
import { presentScore } from '@/lib/reviews/reviews'
import { members } from '@/server/accounts/tables'
import { findRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'
import { presentFoundMember } from '../find/find-members'
import { waitingChecks } from '../queue/member-sources'

export async function findMemberDetails({ db }: Runtime, id: number): Promise<DetailedMember | null> {
  const member = await findRow(db, members, eq(members.id, id))
  if (!member) return null
  const [check] = await waitingChecks(db, id)
  return {
    ...presentFoundMember(member),
    slug: member.slug,
    phone: member.phone,
    place: member.suburb && `${member.suburb} ${member.postCode}`,
    isPhoneVerified: member.phoneVerifiedAt !== null,
    identityVerifiedAt: member.identityVerifiedAt?.toISOString() ?? null,
    suspendedAt: member.suspendedAt?.toISOString() ?? null,
    mayBeVerified: member.signUpCompletedAt !== null && !member.identityVerifiedAt && !member.closedAt,
    waitingCheck: check ? { checkId: check.checkId, problem: check.problem } : null,
    score: presentScore(member),
    cancellations: member.cancellationCount,
  }
}
