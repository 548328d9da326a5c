import type { CartGroup } from '@/lib/api/contracts/cart'
import { findBlocks } from '@/server/messaging'
import type { Database } from '@/server/platform/database/database'

export type BlockedBy = NonNullable<CartGroup['blocked_by']>

export const BLOCK_PROBLEMS: Record<BlockedBy, string> = {
  renter: 'You have blocked this owner. Unblock them in your messages to send a request',
  owner: 'You cannot rent from this owner. Try a similar listing from someone else',
}

/** By owner's id, which side stops a request. The renter's own block is named first, as it gives nothing away. */
export async function blocksOnRequests(db: Database, renterId: number) {
  const blocks = await findBlocks(db, renterId)
  return new Map<number, BlockedBy>(blocks.map(({ otherId, isOwn }) => [otherId, isOwn ? 'renter' : 'owner']))
}
