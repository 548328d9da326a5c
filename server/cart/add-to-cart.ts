import { eq } from 'drizzle-orm'
import type { BodyOf } from '@/lib/api/contracts'
import { wireRange } from '@/lib/calendar/day'
import type { Member } from '@/server/accounts'
import { isPublic, listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import { findRow, insertRow } from '@/server/platform/database/rows'
import { conflict, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { BLOCK_PROBLEMS, blocksOnRequests } from './member-blocks'
import { belongsIn, changeCart, requireWithinRules } from './change-cart'
import { showGroup } from './list-cart'
import { cartGroups, cartLines } from './tables'

type Addition = BodyOf<'POST /api/cart'>

async function requireRentable(tx: Database, renter: Member, { listing_id: id, quantity }: Addition) {
  const listing = await findRow(tx, listings, eq(listings.id, id), isPublic)
  if (!listing) throw notFound('This listing')
  if (listing.ownerId === renter.id) throw conflict('You cannot rent your own listing')
  const blockedBy = (await blocksOnRequests(tx, renter.id)).get(listing.ownerId)
  if (blockedBy) throw conflict(BLOCK_PROBLEMS[blockedBy])
  if (quantity > listing.quantity) throw conflict(`The owner has only ${listing.quantity} of these`)
  return listing
}

/** Sets the quantity and never adds to it, so a repeated call changes nothing. */
export async function addToCart(runtime: Runtime, renter: Member, addition: Addition) {
  const { quantity } = addition
  const range = wireRange(addition)

  const groupId = await changeCart(runtime, renter, async ({ tx, groups, cancelCheckout }) => {
    const listing = await requireRentable(tx, renter, addition)
    const group = groups.find((candidate) => belongsIn(candidate, listing, range))
    const isUnchanged = group?.lines.some(
      (line) => line.listing.id === listing.id && line.quantity === quantity,
    )
    if (group && !isUnchanged) await cancelCheckout(group)

    const fresh = { renterId: renter.id, ownerId: listing.ownerId, startDay: range.start, endDay: range.end }
    const { id } = group ?? (await insertRow(tx, cartGroups, fresh))
    await tx
      .insert(cartLines)
      .values({ groupId: id, listingId: listing.id, quantity })
      .onConflictDoUpdate({ target: [cartLines.groupId, cartLines.listingId], set: { quantity } })
    await requireWithinRules(runtime, tx, renter, id)
    return id
  })
  return showGroup(runtime, renter, groupId)
}
