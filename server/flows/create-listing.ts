import { fromWireDay, todayIn } from '@/lib/calendar/day'
import type { Member } from '@/server/accounts'
import { replaceBlockedDays } from '@/server/availability'
import { createDraft, type Listing, type ListingForm } from '@/server/listings'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'

export function saveBlockedDays({ clock }: Runtime, tx: Database, listing: Listing, { fields }: ListingForm) {
  const today = todayIn(listing.timeZone, clock.now())
  return replaceBlockedDays(tx, listing.id, today, (fields.blocked_days ?? []).map(fromWireDay))
}

/** Saves a draft together with its blocked days, and gives its id. */
export function createListing(
  runtime: Runtime,
  owner: Member,
  form: ListingForm,
  idempotencyKey?: string | null,
): Promise<number> {
  return runtime.db.transaction(async (tx) => {
    const { listing, isWritten } = await createDraft(runtime, tx, owner, form, idempotencyKey || null)
    if (isWritten) await saveBlockedDays(runtime, tx, listing, form)
    return listing.id
  })
}
