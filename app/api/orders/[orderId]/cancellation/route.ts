import { apiRoute } from '@/server/flows/api-route'
import { quoteCancellation } from '@/server/orders'

export const GET = apiRoute('GET /api/orders/{orderId}/cancellation', ({ runtime, member, params }) =>
  quoteCancellation(runtime, member, params.orderId),
)
