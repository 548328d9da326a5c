import { apiRoute } from '@/server/flows/api-route'
import { reverseGeocode } from '@/server/places'

export const POST = apiRoute('POST /api/reverse-geocode', ({ runtime, body }) =>
  reverseGeocode(runtime.db, body),
)
