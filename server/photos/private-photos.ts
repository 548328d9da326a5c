import { and, eq, inArray } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { missingPhoto } from './find-photos'
import { renditionKey } from './present-photo'
import { photos } from './tables'

const HEADERS = {
  'content-type': 'image/webp',
  'cache-control': 'private, no-store',
  'x-content-type-options': 'nosniff',
}

/** Public or private. The ids are distinct UUIDs. */
export async function requireUploadedBy(db: Database, uploaderId: number, ids: readonly string[]) {
  const own = await db.$count(photos, and(inArray(photos.id, ids), eq(photos.uploaderId, uploaderId)))
  if (own < ids.length) throw missingPhoto()
}

/** The smallest rendition that is wide enough. The caller has decided that the reader may see the photo. */
export async function servePrivatePhoto({ db, storage }: Runtime, id: string, leastWidth = Infinity) {
  const [photo] = await db.select().from(photos).where(eq(photos.id, id))
  const width = photo && (photo.widths.find((stored) => stored >= leastWidth) ?? photo.width)
  const bytes = width && (await storage.get(renditionKey(id, width)))
  if (!bytes) throw notFound('This photo')
  return new Response(bytes, { headers: HEADERS })
}
