import { apiRoute } from '@/server/flows/api-route'
import { categoryBranch } from '@/server/search'

export const POST = apiRoute('POST /api/categories/{parentSlug}', ({ runtime, params, query }) =>
  categoryBranch(runtime.db, params.parentSlug, { withListings: query.withListings === '1' }),
)
