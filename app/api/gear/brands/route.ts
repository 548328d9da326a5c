import { apiRoute } from '@/server/flows/api-route'
import { suggestBrands } from '@/server/listings'

export const GET = apiRoute('GET /api/gear/brands', ({ runtime, query }) => suggestBrands(runtime, query.q))
