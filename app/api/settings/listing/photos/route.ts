import { apiRoute } from '@/server/flows/api-route'
import { uploadPhotos } from '@/server/photos'
import { limitRate } from '@/server/platform/rate-limits'

export const POST = apiRoute('POST /api/settings/listing/photos', async ({ runtime, member, request }) => {
  await limitRate(runtime, 'upload', member.id)
  return uploadPhotos(runtime, member.id, request)
})
