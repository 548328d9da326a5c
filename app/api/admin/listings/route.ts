import { apiRoute } from '@/server/flows/api-route'
import { findListings } from '@/server/moderation'

export const GET = apiRoute('GET /api/admin/listings', ({ runtime, query }) => findListings(runtime, query))
