import { apiRoute } from '@/server/flows/api-route'
import { requirePublicListing } from '@/server/listings'
import { listListingReviews } from '@/server/reviews'

export const GET = apiRoute('GET /api/products/{key}/reviews', async ({ runtime, params, query }) =>
  listListingReviews(runtime, await requirePublicListing(runtime, params.key), query.page),
)
