import { apiRoute } from '@/server/flows/api-route'
import { editCategory, removeCategory } from '@/server/listings'

export const POST = apiRoute('POST /api/admin/categories/{id}', ({ runtime, member, params, body }) =>
  editCategory(runtime, member, params.id, body),
)

export const DELETE = apiRoute('DELETE /api/admin/categories/{id}', ({ runtime, member, params }) =>
  removeCategory(runtime, member, params.id),
)
