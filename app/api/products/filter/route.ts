import { apiRoute } from '@/server/flows/api-route'
import { searchListings } from '@/server/search'

export const POST = apiRoute('POST /api/products/filter', ({ runtime, body, query }) =>
  searchListings(runtime, body, query.page),
)
