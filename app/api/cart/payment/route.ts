import { apiRoute } from '@/server/flows/api-route'
import { confirmPayment } from '@/server/checkout'

export const POST = apiRoute('POST /api/cart/payment', ({ runtime, member, body }) =>
  confirmPayment(runtime, member, body.payment_intent),
)
