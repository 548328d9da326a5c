import { addFavourite, removeFavourite } from '@/server/favourites'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/favourites/{listingId}', ({ runtime, member, params }) =>
  addFavourite(runtime, member, params.listingId),
)

export const DELETE = apiRoute('DELETE /api/favourites/{listingId}', ({ runtime, member, params }) =>
  removeFavourite(runtime, member, params.listingId),
)
