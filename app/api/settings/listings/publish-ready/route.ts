import { apiRoute } from '@/server/flows/api-route'
import { publishReadyDrafts } from '@/server/inventory'

export const POST = apiRoute('POST /api/settings/listings/publish-ready', ({ runtime, member }) =>
  publishReadyDrafts(runtime, member),
)
