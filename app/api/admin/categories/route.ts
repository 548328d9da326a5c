import { apiRoute } from '@/server/flows/api-route'
import { addCategory, listEditableCategories } from '@/server/listings'

export const GET = apiRoute('GET /api/admin/categories', ({ runtime }) => listEditableCategories(runtime))

export const POST = apiRoute('POST /api/admin/categories', ({ runtime, member, body }) =>
  addCategory(runtime, member, body),
)
