import { readInsights } from '@/server/books'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/admin/insights', ({ runtime, query }) =>
  readInsights(runtime, query.period),
)
