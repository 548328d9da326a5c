import { apiRoute } from '@/server/flows/api-route'
import { showOrderReviews, writeReview } from '@/server/reviews'

export const GET = apiRoute('GET /api/orders/{orderId}/review', ({ runtime, member, params }) =>
  showOrderReviews(runtime, member, params.orderId),
)

export const POST = apiRoute('POST /api/orders/{orderId}/review', ({ runtime, member, params, body }) =>
  writeReview(runtime, member, params.orderId, body),
)
