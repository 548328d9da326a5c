import { apiRoute } from '@/server/flows/api-route'
import { duplicateListing } from '@/server/listings'

export const POST = apiRoute(
  'POST /api/settings/listings/{id}/duplicate',
  async ({ runtime, member, params }) => ({ listing_id: await duplicateListing(runtime, member, params.id) }),
)
