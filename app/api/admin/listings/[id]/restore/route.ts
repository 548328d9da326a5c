import { apiRoute } from '@/server/flows/api-route'
import { restoreListing } from '@/server/moderation'

export const POST = apiRoute('POST /api/admin/listings/{id}/restore', ({ runtime, member, params, body }) =>
  restoreListing(runtime, member, params.id, body.message),
)
