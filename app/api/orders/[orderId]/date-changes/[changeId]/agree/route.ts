import { apiRoute } from '@/server/flows/api-route'
import { answerDateChange } from '@/server/orders'

export const POST = apiRoute(
  'POST /api/orders/{orderId}/date-changes/{changeId}/agree',
  ({ runtime, member, params, body }) => answerDateChange(runtime, member, params, 'agree', body),
)
