import { takeDownReview } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/admin/reviews/{id}/take-down', ({ runtime, member, params, body }) =>
  takeDownReview(runtime, member, params.id, body.message),
)
