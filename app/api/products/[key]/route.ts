import { apiRoute } from '@/server/flows/api-route'
import { requirePublicListing } from '@/server/listings'

export const GET = apiRoute('GET /api/products/{key}', ({ runtime, params }) =>
  requirePublicListing(runtime, params.key),
)
