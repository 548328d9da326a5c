import { apiRoute } from '@/server/flows/api-route'
import { recordHandover } from '@/server/orders'

export const POST = apiRoute('POST /api/orders/{orderId}/handovers', ({ runtime, member, params, body }) =>
  recordHandover(runtime, member, params.orderId, body),
)
