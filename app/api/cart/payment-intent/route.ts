import { apiRoute } from '@/server/flows/api-route'
import { startCheckout } from '@/server/checkout'

export const POST = apiRoute('POST /api/cart/payment-intent', ({ runtime, member, body }) =>
  startCheckout(runtime, member, body),
)
