import { apiRoute } from '@/server/flows/api-route'
import { unpublishListings } from '@/server/listings'

export const POST = apiRoute('POST /api/settings/listings/draft', ({ runtime, member, body }) =>
  unpublishListings(runtime, member, body.ids),
)
