import { apiRoute } from '@/server/flows/api-route'
import { searchSuburbs } from '@/server/places'

export const POST = apiRoute('POST /api/search-pcode', async ({ runtime, body }) => ({
  data: Object.fromEntries((await searchSuburbs(runtime.db, body.q)).entries()),
}))
