import { apiRoute } from '@/server/flows/api-route'
import { listOrders } from '@/server/orders'

export const GET = apiRoute('GET /api/rentals/lessor', ({ runtime, member, query }) =>
  listOrders(runtime, member, 'owner', query.status ?? 'all', query.page),
)
