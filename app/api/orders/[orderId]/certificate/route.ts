import { apiRoute } from '@/server/flows/api-route'
import { serveOrderCertificate } from '@/server/orders'

export const GET = apiRoute('GET /api/orders/{orderId}/certificate', ({ runtime, member, params }) =>
  serveOrderCertificate(runtime, member, params.orderId),
)
