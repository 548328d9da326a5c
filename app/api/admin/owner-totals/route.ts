import { serveOwnerTotals } from '@/server/books'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/admin/owner-totals', ({ runtime, member, query }) =>
  serveOwnerTotals(runtime, member, query),
)
