import { apiRoute } from '@/server/flows/api-route'
import { categoryTree } from '@/server/listings'

export const GET = apiRoute('GET /api/category-location-space', ({ runtime }) =>
  categoryTree(runtime.db, 'location'),
)
