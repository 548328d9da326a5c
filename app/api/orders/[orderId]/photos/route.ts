import { apiRoute } from '@/server/flows/api-route'
import { uploadOrderPhotos } from '@/server/orders'
import { limitRate } from '@/server/platform/rate-limits'

export const POST = apiRoute(
  'POST /api/orders/{orderId}/photos',
  async ({ runtime, member, params, request }) => {
    await limitRate(runtime, 'upload', member.id)
    return uploadOrderPhotos(runtime, member, params.orderId, request)
  },
)
