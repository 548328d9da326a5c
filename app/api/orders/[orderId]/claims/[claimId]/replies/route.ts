import { apiRoute } from '@/server/flows/api-route'
import { replyToClaim } from '@/server/orders'

export const POST = apiRoute(
  'POST /api/orders/{orderId}/claims/{claimId}/replies',
  ({ runtime, member, params, body }) => replyToClaim(runtime, member, params, body),
)
