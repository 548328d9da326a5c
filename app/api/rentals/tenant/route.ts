import { apiRoute } from '@/server/flows/api-route'
import { listOrders } from '@/server/orders'

export const GET = apiRoute('GET /api/rentals/tenant', ({ runtime, member, query }) =>
  listOrders(runtime, member, 'renter', query.status ?? 'all', query.page),
)
