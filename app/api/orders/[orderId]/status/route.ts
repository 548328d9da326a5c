import { apiRoute } from '@/server/flows/api-route'
import { takeAction } from '@/server/orders'

export const POST = apiRoute('POST /api/orders/{orderId}/status', ({ runtime, member, params, body }) =>
  takeAction(runtime, member, params.orderId, body),
)
