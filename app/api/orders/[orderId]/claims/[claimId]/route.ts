import { apiRoute } from '@/server/flows/api-route'
import { changeClaim } from '@/server/orders'

export const PATCH = apiRoute(
  'PATCH /api/orders/{orderId}/claims/{claimId}',
  ({ runtime, member, params, body }) => changeClaim(runtime, member, params, body),
)
