import { apiRoute } from '@/server/flows/api-route'
import { blockListingDays } from '@/server/flows/block-listing-days'

export const POST = apiRoute('POST /api/settings/listings/blocked-days', ({ runtime, member, body }) =>
  blockListingDays(runtime, member, body),
)
