import { apiRoute } from '@/server/flows/api-route'
import { previewDateChange } from '@/server/orders'

export const GET = apiRoute(
  'GET /api/orders/{orderId}/date-changes/preview',
  ({ runtime, member, params, query }) => previewDateChange(runtime, member, params.orderId, query),
)
