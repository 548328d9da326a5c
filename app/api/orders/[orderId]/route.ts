import { apiRoute } from '@/server/flows/api-route'
import { getOrder } from '@/server/orders'

export const GET = apiRoute('GET /api/orders/{orderId}', ({ runtime, member, params }) =>
  getOrder(runtime, member, params.orderId),
)
