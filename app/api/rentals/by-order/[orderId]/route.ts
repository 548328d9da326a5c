import { apiRoute } from '@/server/flows/api-route'
import { getOrder } from '@/server/orders'

export const GET = apiRoute('GET /api/rentals/by-order/{orderId}', async ({ runtime, member, params }) => [
  await getOrder(runtime, member, params.orderId),
])
