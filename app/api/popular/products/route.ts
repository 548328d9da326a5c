import { apiRoute } from '@/server/flows/api-route'
import { popularListings } from '@/server/search'

export const GET = apiRoute('GET /api/popular/products', ({ runtime }) => popularListings(runtime))
