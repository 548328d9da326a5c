import { apiRoute } from '@/server/flows/api-route'
import { popularSuburbs } from '@/server/search'

export const GET = apiRoute('GET /api/popular/locations', ({ runtime }) => popularSuburbs(runtime))
