import { apiRoute } from '@/server/flows/api-route'
import { uploadPhotos } from '@/server/photos'

export const POST = apiRoute('POST /api/settings/listing/photos', ({ runtime, member, request }) =>
  uploadPhotos(runtime, member.id, request),
)
