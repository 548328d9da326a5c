import { apiRoute } from '@/server/flows/api-route'
import { restoreReview } from '@/server/moderation'

export const POST = apiRoute('POST /api/admin/reviews/{id}/restore', ({ runtime, member, params, body }) =>
  restoreReview(runtime, member, params.id, body.message),
)
