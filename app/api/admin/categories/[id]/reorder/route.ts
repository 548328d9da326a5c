import { apiRoute } from '@/server/flows/api-route'
import { reorderCategory } from '@/server/listings'

export const POST = apiRoute('POST /api/admin/categories/{id}/reorder', ({ runtime, member, params, body }) =>
  reorderCategory(runtime, member, params.id, body.direction),
)
