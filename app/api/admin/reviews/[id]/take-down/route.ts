import { apiRoute } from '@/server/flows/api-route'
import { takeDownReview } from '@/server/moderation'

export const POST = apiRoute('POST /api/admin/reviews/{id}/take-down', ({ runtime, member, params, body }) =>
  takeDownReview(runtime, member, params.id, body.message),
)
