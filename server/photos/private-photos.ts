import { eq } from 'drizzle-orm'
import { findRow } from '@/server/platform/database/rows'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { renditionKey } from './present-photo'
import { photos } from './tables'

const HEADERS = {
  'content-type': 'image/webp',
  'cache-control': 'private, no-store',
  'x-content-type-options': 'nosniff',
}

/** The smallest rendition that is wide enough. The caller has decided that the reader may see the photo. */
export async function servePrivatePhoto({ db, storage }: Runtime, id: string, leastWidth = Infinity) {
  const photo = await findRow(db, photos, eq(photos.id, id))
  const width = photo && (photo.widths.find((stored) => stored >= leastWidth) ?? photo.width)
  const bytes = width && (await storage.get(renditionKey(id, width)))
  if (!bytes) throw notFound('This photo')
  return new Response(bytes, { headers: HEADERS })
}
