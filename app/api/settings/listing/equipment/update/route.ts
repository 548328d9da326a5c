import { apiRoute } from '@/server/flows/api-route'
import { updateListing } from '@/server/flows/edit-listing'

export const POST = apiRoute('POST /api/settings/listing/equipment/update', ({ runtime, member, body }) =>
  updateListing(runtime, member, { type: 'equipment', fields: body }, body),
)
