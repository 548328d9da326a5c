import { and, eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { lockMember } from '../member'
import { sharedPolicies } from '../tables'
import { discardCertificate, findPolicy } from './policy'

/** Gives an order its own record of the policy, which no later change touches. Call it under the member's lock. */
export async function sharePolicy(tx: Database, memberId: number, orderId: string) {
  const policy = await findPolicy(tx, memberId)
  if (!policy) throw new Error('A renter who must be insured has no policy.')
  const { insurer, expiresOn, certificatePhotoId, certificatePdfKey } = policy
  await tx
    .insert(sharedPolicies)
    .values({ orderId, memberId, insurer, expiresOn, certificatePhotoId, certificatePdfKey })
}

/** Ends it for one order, or else for all. A certificate that the member has since replaced goes with it. */
export async function stopSharingPolicy(runtime: Runtime, tx: Database, memberId: number, orderId?: string) {
  await lockMember(tx, memberId)
  const ended = await tx
    .delete(sharedPolicies)
    .where(
      and(eq(sharedPolicies.memberId, memberId), orderId ? eq(sharedPolicies.orderId, orderId) : undefined),
    )
    .returning()
  for (const shared of ended) await discardCertificate(runtime, tx, shared)
}
