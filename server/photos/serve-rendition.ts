import type { Runtime } from '@/server/platform/runtime'
import { findPublicRows } from './find-photos'
import { renditionKey } from './present-photo'

const HEADERS = {
  'content-type': 'image/webp',
  // A rendition never changes: a new picture gets a new id.
  'cache-control': 'public, max-age=31536000, immutable',
  'x-content-type-options': 'nosniff',
}

/** The key asked for is only compared with the photo's own keys, so no other stored file can be named. */
async function readRendition({ db, storage }: Runtime, key: string) {
  const [, id = ''] = key.split('/')
  const [photo] = await findPublicRows(db, [id])
  return photo?.widths.some((width) => renditionKey(photo.id, width) === key) ? storage.get(key) : null
}

export async function serveRendition(runtime: Runtime, key: string) {
  const bytes = await readRendition(runtime, key)
  if (!bytes) return new Response('Not found', { status: 404, headers: { 'cache-control': 'no-store' } })
  return new Response(bytes, { headers: { ...HEADERS, 'content-length': String(bytes.length) } })
}
