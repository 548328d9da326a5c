import { apiRoute } from '@/server/flows/api-route'
import { answerClaim } from '@/server/orders'

export const POST = apiRoute(
  'POST /api/orders/{orderId}/claims/{claimId}/agree',
  ({ runtime, member, params, body }) => answerClaim(runtime, member, params, 'agree', body),
)
