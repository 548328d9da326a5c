import { apiRoute } from '@/server/flows/api-route'
import { offerLowerSum } from '@/server/orders'

export const POST = apiRoute(
  'POST /api/orders/{orderId}/claims/{claimId}/offer',
  ({ runtime, member, params, body }) => offerLowerSum(runtime, member, params, body),
)
