import { and, eq, isNotNull } from 'drizzle-orm'
import type { MemberProfile } from '@/lib/api/contracts/accounts'
import { cleanLine } from '@/lib/text/clean-text'
import { findRow } from '@/server/platform/database/rows'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { presentMemberProfile } from './present-member'
import { mayLogIn, members } from './tables'

/** A member has no public profile until their sign-up is complete, or while they are barred from logging in. */
export async function findPublicMember({ db, clock }: Runtime, slug: string): Promise<MemberProfile | null> {
  const isShown = and(isNotNull(members.signUpCompletedAt), mayLogIn)
  const member = await findRow(db, members, eq(members.slug, cleanLine(slug)), isShown)
  return member ? presentMemberProfile(member, clock.now()) : null
}

export async function requirePublicMember(runtime: Runtime, slug: string): Promise<MemberProfile> {
  const member = await findPublicMember(runtime, slug)
  if (!member) throw notFound('This member')
  return member
}
