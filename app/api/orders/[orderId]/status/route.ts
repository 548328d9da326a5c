import { apiRoute } from '@/server/flows/api-route'
import { moveOrder } from '@/server/orders'

export const POST = apiRoute('POST /api/orders/{orderId}/status', ({ runtime, member, params, body }) =>
  moveOrder(runtime, member, params.orderId, body),
)
