import { apiRoute } from '@/server/flows/api-route'
import { startPayingDifference } from '@/server/orders'

export const POST = apiRoute(
  'POST /api/orders/{orderId}/date-changes/{changeId}/payment-intent',
  ({ runtime, member, params }) => startPayingDifference(runtime, member, params),
)
