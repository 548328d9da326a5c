import type { EditableListing, Revision } from '@/lib/api/contracts/listings'
import { todayIn, toWireDay } from '@/lib/calendar/day'
import type { Member } from '@/server/accounts'
import { findListingClashes, ownerBlockedDays } from '@/server/availability'
import { readForm, requireOwnListing, rewriteListing, type ListingForm } from '@/server/listings'
import type { Runtime } from '@/server/platform/runtime'
import { saveBlockedDays } from './create-listing'

export async function readListingToEdit(
  { db, clock }: Runtime,
  owner: Member,
  id: number,
): Promise<EditableListing> {
  const listing = await requireOwnListing(db, owner.id, id)
  const { slug, type, status, version, timeZone } = listing
  const now = clock.now()
  const today = todayIn(timeZone, now)
  const blocked = await ownerBlockedDays(db, id, today)

  return {
    id,
    slug,
    type,
    status,
    version,
    today: toWireDay(today),
    fields: { ...(await readForm(db, listing)), blocked_days: blocked.map(toWireDay) },
    clashes: await findListingClashes(db, [id], now),
  }
}

/** Saves the listing together with its blocked days, and gives it as it was saved. */
export const updateListing = (runtime: Runtime, owner: Member, form: ListingForm, revision: Revision) =>
  runtime.db.transaction(async (tx) => {
    const listing = await rewriteListing(runtime, tx, owner, form, revision)
    await saveBlockedDays(runtime, tx, listing, form)
    return readListingToEdit({ ...runtime, db: tx }, owner, listing.id)
  })
