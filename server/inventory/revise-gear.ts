import type { ListingFields } from '@/lib/listings/declarations'
import type { Member } from '@/server/accounts'
import { lockOwnListings, readForm, rewriteListing } from '@/server/listings'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'

/** Changes the given fields and keeps the rest. It is refused if it would leave a live listing incomplete. */
export async function reviseGear(
  runtime: Runtime,
  tx: Database,
  owner: Member,
  id: number,
  changes: ListingFields,
) {
  const listing = onlyRow(await lockOwnListings(tx, owner.id, [id]))
  const { photos, ...stored } = await readForm(tx, listing)
  const fields = { ...stored, photos: photos.map((photo) => photo.id), ...changes }
  await rewriteListing(runtime, tx, owner, { type: 'equipment', fields }, { id })
}
