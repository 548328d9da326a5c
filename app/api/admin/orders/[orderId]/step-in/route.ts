import { apiRoute } from '@/server/flows/api-route'
import { stepIn } from '@/server/orders'

export const POST = apiRoute(
  'POST /api/admin/orders/{orderId}/step-in',
  ({ runtime, member, params, body }) => stepIn(runtime, member, params.orderId, body),
)
