import { randomUUID } from 'node:crypto'
import type { Photo } from '@/lib/api/contracts/photos'
import type { Runtime } from '@/server/platform/runtime'
import { decodePhoto, type Upload } from './decode-photo'
import { presentPhoto, renditionKey } from './present-photo'
import { storeFiles } from './store-files'
import { photos } from './tables'

export type Visibility = typeof photos.$inferSelect.visibility

/** Stores a photo's renditions. The original, with its GPS position and other metadata, is never kept. */
export async function storePhoto(
  runtime: Runtime,
  uploaderId: number,
  upload: Upload,
  visibility: Visibility = 'public',
): Promise<Photo> {
  const { renditions, ...picture } = await decodePhoto(runtime, upload)
  const id = randomUUID()
  const row = { id, uploaderId, ...picture, widths: renditions.map(({ width }) => width) }

  const files = renditions.map(({ width, bytes }) => ({ key: renditionKey(id, width), bytes }))
  await storeFiles(runtime, files, async (tx) => {
    const awaitsUse = visibility === 'public'
    await tx.insert(photos).values({ ...row, visibility, awaitsUse, createdAt: runtime.clock.now() })
  })
  return presentPhoto(row)
}
