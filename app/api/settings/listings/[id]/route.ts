import { apiRoute } from '@/server/flows/api-route'
import { deleteListing } from '@/server/flows/delete-listing'
import { readListingToEdit } from '@/server/flows/edit-listing'

export const GET = apiRoute('GET /api/settings/listings/{id}', ({ runtime, member, params }) =>
  readListingToEdit(runtime, member, params.id),
)

export const DELETE = apiRoute('DELETE /api/settings/listings/{id}', ({ runtime, member, params }) =>
  deleteListing(runtime, member, params.id),
)
