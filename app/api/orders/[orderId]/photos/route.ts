import { apiRoute } from '@/server/flows/api-route'
import { uploadOrderPhotos } from '@/server/orders'

export const POST = apiRoute('POST /api/orders/{orderId}/photos', ({ runtime, member, params, request }) =>
  uploadOrderPhotos(runtime, member, params.orderId, request),
)
