import { readEarnings } from '@/server/books'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/earnings', ({ runtime, member, query }) =>
  readEarnings(runtime, member, query),
)
