import { apiRoute } from '@/server/flows/api-route'
import { suggestListings } from '@/server/search'

export const GET = apiRoute('GET /api/products/search', async ({ runtime, query }) => ({
  data: await suggestListings(runtime, query.search),
}))
