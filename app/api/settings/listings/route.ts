import { apiRoute } from '@/server/flows/api-route'
import { listOwnListings } from '@/server/listings'

export const GET = apiRoute('GET /api/settings/listings', ({ runtime, member, query }) =>
  listOwnListings(runtime, member, query),
)
