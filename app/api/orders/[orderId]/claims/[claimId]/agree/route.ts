import { apiRoute } from '@/server/flows/api-route'
import { settleClaim } from '@/server/orders'

export const POST = apiRoute(
  'POST /api/orders/{orderId}/claims/{claimId}/agree',
  ({ runtime, member, params, body }) => settleClaim(runtime, member, params, 'agree', body),
)
