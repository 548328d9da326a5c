import { photoContracts, type Photo } from '@/lib/api/contracts/photos'
import { invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { readUploads } from './read-uploads'
import { storePhoto, type Visibility } from './store-photo'

const FIELD = photoContracts['POST /api/settings/listing/photos'].files

/** The first refused file refuses the call, which is why the browser sends each file in a call of its own. */
export async function uploadPhotos(
  runtime: Runtime,
  uploaderId: number,
  request: Request,
  visibility?: Visibility,
) {
  const stored: Photo[] = []
  for await (const upload of readUploads(request, FIELD)) {
    stored.push(await storePhoto(runtime, uploaderId, upload, visibility))
  }
  if (stored.length === 0) throw invalid('photos', 'Choose at least one photo')
  return stored
}
