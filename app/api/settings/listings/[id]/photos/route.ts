import { apiRoute } from '@/server/flows/api-route'
import { setGearPhotos } from '@/server/inventory'

export const POST = apiRoute('POST /api/settings/listings/{id}/photos', ({ runtime, member, params, body }) =>
  setGearPhotos(runtime, member, params.id, body.photos),
)
