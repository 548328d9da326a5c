import { randomUUID } from 'node:crypto'
import type { Photo } from '@/lib/api/contracts/photos'
import type { Runtime } from '@/server/platform/runtime'
import { takeTurns } from '@/server/platform/take-turns'
import { decodePhoto, type Upload } from './decode-photo'
import { makeRenditions } from './make-renditions'
import { presentPhoto, renditionKey } from './present-photo'
import { photos } from './tables'

export type Visibility = typeof photos.$inferSelect.visibility

/** Bounds memory, and leaves two of Node's four pool threads free for files and password hashing. */
const PHOTOS_AT_ONCE = 2

const inTurn = takeTurns(PHOTOS_AT_ONCE)

/** Stores a photo's renditions. The original, with its GPS position and other metadata, is never kept. */
export async function storePhoto(
  runtime: Runtime,
  uploaderId: number,
  upload: Upload,
  visibility: Visibility = 'public',
): Promise<Photo> {
  const { db, clock, storage } = runtime
  const { renditions, ...picture } = await inTurn(() => decodePhoto(runtime, upload).then(makeRenditions))

  const id = randomUUID()
  await Promise.all(renditions.map(({ width, bytes }) => storage.put(renditionKey(id, width), bytes)))

  const row = { id, uploaderId, ...picture, widths: renditions.map(({ width }) => width) }
  await db.insert(photos).values({ ...row, visibility, createdAt: clock.now() })
  return presentPhoto(row)
}
