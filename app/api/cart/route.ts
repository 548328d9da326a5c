import { addToCart, listCart } from '@/server/cart'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/cart', ({ runtime, member }) => listCart(runtime, member))

export const POST = apiRoute('POST /api/cart', ({ runtime, member, body }) =>
  addToCart(runtime, member, body),
)
