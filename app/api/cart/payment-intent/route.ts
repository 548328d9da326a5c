import { apiRoute } from '@/server/flows/api-route'
import { checkOut } from '@/server/orders'

export const POST = apiRoute('POST /api/cart/payment-intent', ({ runtime, member, body }) =>
  checkOut(runtime, member, body),
)
