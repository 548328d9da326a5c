import { getMember, type Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import { conflict } from '@/server/platform/http/refusal'
import type { Listing } from './listing'

/** What the operator has put in the way of publishing or copying a listing, whatever its fields say. */
export function publishingBar({ takedownReason }: Listing, { suspendedAt }: Pick<Member, 'suspendedAt'>) {
  if (takedownReason) return 'Our team took this listing down, so it cannot be published or duplicated'
  return suspendedAt ? 'Your account is suspended' : null
}

/** The owner is read afresh, because they may have been suspended while this request waited for its lock. */
export async function requireUnbarred(tx: Database, listing: Listing) {
  const bar = publishingBar(listing, await getMember(tx, listing.ownerId))
  if (bar) throw conflict(bar)
}
