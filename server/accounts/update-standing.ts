import { eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { updateMember, type Member } from './member'
import { members } from './tables'

type Standing = Pick<Member, 'reviewScore' | 'reviewCount' | 'acceptancePercent' | 'cancellationCount'>

/** Counts under the member's lock, so that an older count can never overwrite a newer one. */
export async function updateStanding(
  tx: Database,
  memberId: number,
  count: () => Promise<Partial<Standing>>,
) {
  await tx.select({ id: members.id }).from(members).where(eq(members.id, memberId)).for('no key update')
  await updateMember(tx, memberId, await count())
}
