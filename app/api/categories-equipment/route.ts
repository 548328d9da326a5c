import { apiRoute } from '@/server/flows/api-route'
import { categoryTree } from '@/server/listings'

export const GET = apiRoute('GET /api/categories-equipment', ({ runtime }) =>
  categoryTree(runtime.db, 'equipment'),
)
