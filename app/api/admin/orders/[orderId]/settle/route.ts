import { apiRoute } from '@/server/flows/api-route'
import { settleDispute } from '@/server/orders'

export const POST = apiRoute('POST /api/admin/orders/{orderId}/settle', ({ runtime, member, params, body }) =>
  settleDispute(runtime, member, params.orderId, body),
)
