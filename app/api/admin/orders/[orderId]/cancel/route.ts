import { apiRoute } from '@/server/flows/api-route'
import { cancelAndRefund } from '@/server/orders'

export const POST = apiRoute('POST /api/admin/orders/{orderId}/cancel', ({ runtime, member, params, body }) =>
  cancelAndRefund(runtime, member, params.orderId, body),
)
