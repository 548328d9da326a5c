import { and, eq } from 'drizzle-orm'
import { wireRange, type DayRange, type WireDates } from '@/lib/calendar/day'
import type { Member } from '@/server/accounts'
import { isPublic, listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/only-row'
import { conflict, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { BLOCK_PROBLEMS, blocksOnRequests } from './member-blocks'
import { belongsIn, changeCart, requireWithinRules } from './change-cart'
import { showGroup } from './list-cart'
import { cartGroups, cartLines } from './tables'

interface Addition extends WireDates {
  listing_id: number
  quantity: number
}

async function requireRentable(tx: Database, renter: Member, { listing_id: id, quantity }: Addition) {
  const [listing] = await tx
    .select()
    .from(listings)
    .where(and(eq(listings.id, id), isPublic))
  if (!listing) throw notFound('This listing')
  if (listing.ownerId === renter.id) throw conflict('You cannot rent your own listing')
  const blockedBy = (await blocksOnRequests(tx, renter.id)).get(listing.ownerId)
  if (blockedBy) throw conflict(BLOCK_PROBLEMS[blockedBy])
  if (quantity > listing.quantity) throw conflict(`The owner has only ${listing.quantity} of these`)
  return listing
}

async function createGroup(tx: Database, renterId: number, ownerId: number, { start, end }: DayRange) {
  const group = { renterId, ownerId, startDay: start, endDay: end }
  return onlyRow(await tx.insert(cartGroups).values(group).returning()).id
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

    const id = group?.id ?? (await createGroup(tx, renter.id, listing.ownerId, range))
    await tx
      .insert(cartLines)
      .values({ groupId: id, listingId: listing.id, quantity })
      .onConflictDoUpdate({ target: [cartLines.groupId, cartLines.listingId], set: { quantity } })
    await requireWithinRules(runtime, tx, renter, id)
    return id
  })
  return showGroup(runtime, renter, groupId)
}
