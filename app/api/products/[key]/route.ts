import { apiRoute } from '@/server/flows/api-route'
import { requireListingAt } from '@/server/listings'

export const GET = apiRoute('GET /api/products/{key}', ({ runtime, params }) =>
  requireListingAt(runtime, params.key),
)
