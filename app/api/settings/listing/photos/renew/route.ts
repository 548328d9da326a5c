import { apiRoute } from '@/server/flows/api-route'
import { renewOwnPhotos } from '@/server/photos'

export const POST = apiRoute('POST /api/settings/listing/photos/renew', ({ runtime, member, body }) =>
  renewOwnPhotos(runtime, member.id, body.ids),
)
