import { findListings } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/admin/listings', ({ runtime, query }) => findListings(runtime, query))
