import { removeFromCart } from '@/server/cart'
import { apiRoute } from '@/server/flows/api-route'

export const DELETE = apiRoute('DELETE /api/cart/{groupId}/{listingId}', ({ runtime, member, params }) =>
  removeFromCart(runtime, member, params),
)
