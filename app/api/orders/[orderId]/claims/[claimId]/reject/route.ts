import { apiRoute } from '@/server/flows/api-route'
import { rejectClaim } from '@/server/orders'

export const POST = apiRoute(
  'POST /api/orders/{orderId}/claims/{claimId}/reject',
  ({ runtime, member, params, body }) => rejectClaim(runtime, member, params, body),
)
