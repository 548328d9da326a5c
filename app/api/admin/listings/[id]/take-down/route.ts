import { takeDownListing } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/admin/listings/{id}/take-down', ({ runtime, member, params, body }) =>
  takeDownListing(runtime, member, params.id, body.message),
)
