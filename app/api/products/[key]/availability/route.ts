import { listingAvailability } from '@/server/availability'
import { apiRoute } from '@/server/flows/api-route'
import { requirePublicListing } from '@/server/listings'

export const GET = apiRoute('GET /api/products/{key}/availability', async ({ runtime, params, query }) =>
  listingAvailability(runtime, await requirePublicListing(runtime, params.key), query.quantity),
)
