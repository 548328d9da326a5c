import type { Database } from '@/server/platform/database/database'
import { lockMember, updateMember, type Member } from './member'

type Standing = Pick<Member, 'reviewScore' | 'reviewCount' | 'acceptancePercent' | 'cancellationCount'>

/** Counts under the member's lock, so that an older count can never overwrite a newer one. */
export async function updateStanding(
  tx: Database,
  memberId: number,
  count: () => Promise<Partial<Standing>>,
) {
  await lockMember(tx, memberId)
  await updateMember(tx, memberId, await count())
}
