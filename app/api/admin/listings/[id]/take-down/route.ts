import { apiRoute } from '@/server/flows/api-route'
import { takeDownListing } from '@/server/moderation'

export const POST = apiRoute('POST /api/admin/listings/{id}/take-down', ({ runtime, member, params, body }) =>
  takeDownListing(runtime, member, params.id, body.message),
)
