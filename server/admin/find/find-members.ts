import { and, desc, eq, isNotNull, isNull } from 'drizzle-orm'
import { CONSOLE_PAGE_SIZE, type MEMBER_FILTERS } from '@/lib/admin/console'
import type { FoundMember } from '@/lib/api/contracts/console'
import { nameForOperator, type Member } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { hasNumber, isMemberCalled, type Lookup } from './lookup'

const FILTERS = {
  suspended: isNotNull(members.suspendedAt),
  unverified: and(isNull(members.identityVerifiedAt), isNull(members.closedAt)),
  operators: eq(members.isOperator, true),
}

function stateOf(member: Member): FoundMember['state'] {
  if (member.closedAt) return 'closed'
  if (member.suspendedAt) return 'suspended'
  if (!member.signUpCompletedAt) return 'incomplete'
  return member.identityVerifiedAt ? 'verified' : 'unverified'
}

export const presentFoundMember = (member: Member): FoundMember => ({
  ...nameForOperator(member),
  email: member.email,
  is_email_verified: member.emailVerifiedAt !== null,
  avatar: member.avatarUrl,
  state: stateOf(member),
  is_operator: member.isOperator,
  joined_at: member.createdAt.toISOString(),
})

export async function findMembers(
  { db }: Runtime,
  { search, filter, page = 1 }: Lookup<typeof MEMBER_FILTERS>,
) {
  const isWanted = and(
    filter && FILTERS[filter],
    search ? (hasNumber(members.id, search) ?? isMemberCalled(search)) : undefined,
  )
  const rows = await db
    .select()
    .from(members)
    .where(isWanted)
    .orderBy(desc(members.id))
    .limit(CONSOLE_PAGE_SIZE)
    .offset(offsetOf(page, CONSOLE_PAGE_SIZE))
  return pageOf(rows.map(presentFoundMember), await db.$count(members, isWanted), page, CONSOLE_PAGE_SIZE)
}
