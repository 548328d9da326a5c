import { and, eq, inArray, sql } from 'drizzle-orm'
import type { Photo } from '@/lib/api/contracts/photos'
import { markPhotosUsed, presentPhoto, requireOwnPhotos } from '@/server/photos'
import { photos } from '@/server/photos/tables'
import type { Database } from '@/server/platform/database/database'
import { prepareOnce } from '@/server/platform/database/prepare-once'
import type { Listing } from './listing'
import { listingPhotos } from './tables'

export const selectListingPhotos = (db: Database) =>
  db
    .select({ listingId: listingPhotos.listingId, photo: photos })
    .from(listingPhotos)
    .innerJoin(photos, eq(photos.id, listingPhotos.photoId))

/** By listing id. A draft without photos has no entry. */
export async function coverPhotos(db: Database, listingIds: readonly number[]): Promise<Map<number, Photo>> {
  const rows = await selectListingPhotos(db).where(
    and(inArray(listingPhotos.listingId, listingIds), eq(listingPhotos.position, 0)),
  )
  return new Map(rows.map(({ listingId, photo }) => [listingId, presentPhoto(photo)]))
}

const photosQuery = prepareOnce('listing_photos', (db) =>
  selectListingPhotos(db)
    .where(eq(listingPhotos.listingId, sql.placeholder('listingId')))
    .orderBy(listingPhotos.position),
)

export async function photosOf(db: Database, listingId: number): Promise<Photo[]> {
  const rows = await photosQuery(db).execute({ listingId })
  return rows.map(({ photo }) => presentPhoto(photo))
}

export async function replacePhotos(tx: Database, listing: Listing, photoIds: readonly string[]) {
  await tx.delete(listingPhotos).where(eq(listingPhotos.listingId, listing.id))
  const ids = [...new Set(photoIds.map((id) => id.toLowerCase()))]
  if (ids.length === 0) return
  await requireOwnPhotos(tx, listing.ownerId, ids)
  await markPhotosUsed(tx, ids)
  await tx
    .insert(listingPhotos)
    .values(ids.map((photoId, position) => ({ listingId: listing.id, photoId, position })))
}
