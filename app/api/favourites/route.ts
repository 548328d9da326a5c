import { favouriteIds } from '@/server/favourites'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/favourites', ({ runtime, member }) => favouriteIds(runtime.db, member))
