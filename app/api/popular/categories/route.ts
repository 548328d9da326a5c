import { apiRoute } from '@/server/flows/api-route'
import { popularCategories } from '@/server/search'

export const GET = apiRoute('GET /api/popular/categories', ({ runtime }) => popularCategories(runtime))
