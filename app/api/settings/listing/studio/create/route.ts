import { apiRoute } from '@/server/flows/api-route'
import { createListing } from '@/server/flows/create-listing'

export const POST = apiRoute(
  'POST /api/settings/listing/studio/create',
  async ({ runtime, member, body }) => ({
    'listing-id': await createListing(
      runtime,
      member,
      { type: 'location', fields: body },
      body.idempotency_key,
    ),
  }),
)
