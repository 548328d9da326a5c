import { apiRoute } from '@/server/flows/api-route'
import { makeClaim } from '@/server/orders'

export const POST = apiRoute('POST /api/orders/{orderId}/claims', ({ runtime, member, params, body }) =>
  makeClaim(runtime, member, params.orderId, body),
)
