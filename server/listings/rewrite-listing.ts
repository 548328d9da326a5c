import { eq } from 'drizzle-orm'
import type { Revision } from '@/lib/api/contracts/listings'
import { LISTING_MESSAGES } from '@/lib/listings/messages'
import type { Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { conflict, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { formLookups } from './form-lookups'
import { formToColumns } from './form-to-columns'
import { lockOwnListings, type Listing, type ListingForm } from './listing'
import { replacePhotos } from './listing-photos'
import { markChanged } from './mark-changed'
import { requireUnbarred } from './publishing-bar'
import { requireDraftable, requireMayPublish, requirePublishable } from './require-saveable'
import { followName } from './slugs'
import { listings } from './tables'

/** Replaces every field, because the browser leaves an emptied one out. */
export async function rewriteListing(
  { clock }: Runtime,
  tx: Database,
  owner: Member,
  form: ListingForm,
  { id, version, status }: Revision,
): Promise<Listing> {
  const before = onlyRow(await lockOwnListings(tx, owner.id, [id]))
  if (before.type !== form.type) throw notFound('This listing')
  if (version !== undefined && version !== before.version) {
    throw conflict(LISTING_MESSAGES.changedElsewhere, { version: before.version })
  }

  requireDraftable(form)
  if ((status ?? before.status) === 'public') {
    if (before.status !== 'public') await requireUnbarred(tx, before)
    requireMayPublish(owner)
    requirePublishable(form, { isActive: before.status === 'public' })
  }

  const columns = await formToColumns(formLookups(tx), form)
  const listing = onlyRow(await tx.update(listings).set(columns).where(eq(listings.id, id)).returning())
  await followName(tx, listing)
  await replacePhotos(tx, listing, form.fields.photos ?? [])
  await markChanged(tx, [id], clock.now(), status)
  return listing
}
