import { restoreReview } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/admin/reviews/{id}/restore', ({ runtime, member, params, body }) =>
  restoreReview(runtime, member, params.id, body.message),
)
