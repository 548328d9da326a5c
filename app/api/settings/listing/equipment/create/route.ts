import { apiRoute } from '@/server/flows/api-route'
import { createListing } from '@/server/flows/create-listing'

export const POST = apiRoute(
  'POST /api/settings/listing/equipment/create',
  async ({ runtime, member, body }) => ({
    listing_id: await createListing(
      runtime,
      member,
      { type: 'equipment', fields: body },
      body.idempotency_key,
    ),
  }),
)
