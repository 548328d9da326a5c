import { apiRoute } from '@/server/flows/api-route'
import { proposeDateChange } from '@/server/orders'

export const POST = apiRoute('POST /api/orders/{orderId}/date-changes', ({ runtime, member, params, body }) =>
  proposeDateChange(runtime, member, params.orderId, body),
)
