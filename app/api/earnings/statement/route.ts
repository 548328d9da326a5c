import { serveEarningsStatement } from '@/server/books'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/earnings/statement', ({ runtime, member, query }) =>
  serveEarningsStatement(runtime, member, query.year),
)
