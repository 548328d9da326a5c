import { apiRoute } from '@/server/flows/api-route'
import { serveOrderPhoto } from '@/server/orders'

export const GET = apiRoute(
  'GET /api/orders/{orderId}/photos/{photoId}',
  ({ runtime, member, params, query }) => serveOrderPhoto(runtime, member, params, query.width),
)
