import { apiRoute } from '@/server/flows/api-route'
import { updateListing } from '@/server/flows/edit-listing'

export const POST = apiRoute('POST /api/settings/listing/studio/update', ({ runtime, member, body }) =>
  updateListing(runtime, member, { type: 'location', fields: body }, body),
)
