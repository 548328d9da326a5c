import { apiRoute } from '@/server/flows/api-route'
import { publishListings } from '@/server/listings'

export const POST = apiRoute('POST /api/settings/listings/public', ({ runtime, member, body }) =>
  publishListings(runtime, member, body.ids),
)
