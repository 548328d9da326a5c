import { and, eq, inArray, type SQL } from 'drizzle-orm'
import { z } from 'zod'
import type { Photo } from '@/lib/api/contracts/photos'
import type { Database } from '@/server/platform/database/database'
import { invalid } from '@/server/platform/http/refusal'
import { presentPhoto } from './present-photo'
import { photos } from './tables'

const photoId = z.guid()

export const missingPhoto = () =>
  invalid('photos', 'One of the photos could not be found. Remove it and upload it again')

/** Anything but a UUID would make the query itself fail. */
async function findPublicRows(db: Database, ids: readonly string[], condition?: SQL) {
  const wellFormed = ids.filter((id) => photoId.safeParse(id).success)
  if (wellFormed.length === 0) return []
  return db
    .select()
    .from(photos)
    .where(and(inArray(photos.id, wellFormed), eq(photos.visibility, 'public'), condition))
}

/** Public photos by id, in one query. */
export async function findPhotos(db: Database, ids: readonly string[]): Promise<Map<string, Photo>> {
  const rows = await findPublicRows(db, ids)
  return new Map(rows.map((row) => [row.id, presentPhoto(row)]))
}

export async function requireOwnPhotos(db: Database, uploaderId: number, ids: readonly string[]) {
  const rows = await findPublicRows(db, ids, eq(photos.uploaderId, uploaderId))
  const own = new Set(rows.map(({ id }) => id))
  if (!ids.every((id) => own.has(id))) throw missingPhoto()
}
