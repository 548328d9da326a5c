import { apiRoute } from '@/server/flows/api-route'
import { getOrderForOperator } from '@/server/orders'

export const GET = apiRoute('GET /api/admin/orders/{orderId}', ({ runtime, member, params }) =>
  getOrderForOperator(runtime, member, params.orderId),
)
