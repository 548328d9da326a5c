import { restoreListing } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/admin/listings/{id}/restore', ({ runtime, member, params, body }) =>
  restoreListing(runtime, member, params.id, body.message),
)
