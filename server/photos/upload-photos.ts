import { inArray } from 'drizzle-orm'
import { photoContracts, type Photo } from '@/lib/api/contracts/photos'
import { invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { discardPhotos } from './keep-photos'
import { receiveUploads } from './receive-uploads'
import { storePhoto, type Visibility } from './store-photo'
import { photos } from './tables'

const FIELD = photoContracts['POST /api/settings/listing/photos'].files

/** Should this fail too, the sweep of unused photos takes them. */
async function takeBack(runtime: Runtime, stored: Photo[]) {
  if (stored.length === 0) return
  const ids = stored.map(({ id }) => id)
  await runtime.db
    .transaction((tx) => discardPhotos(runtime, tx, inArray(photos.id, ids)))
    .catch((error: unknown) => runtime.log.warn({ err: error }, 'a refused upload could not be taken back'))
}

/** Stores every file or none, which is why the browser sends each file in a call of its own. */
export const uploadPhotos = (
  runtime: Runtime,
  uploaderId: number,
  request: Request,
  visibility?: Visibility,
) =>
  receiveUploads(request, FIELD, async (uploads) => {
    if (uploads.length === 0) throw invalid('photos', 'Choose at least one photo')
    const stored: Photo[] = []
    try {
      for (const open of uploads) {
        stored.push(await open((upload) => storePhoto(runtime, uploaderId, upload, visibility)))
      }
      return stored
    } catch (error) {
      await takeBack(runtime, stored)
      throw error
    }
  })
