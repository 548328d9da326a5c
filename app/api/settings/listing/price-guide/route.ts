import { apiRoute } from '@/server/flows/api-route'
import { findPriceGuide } from '@/server/listings'

export const GET = apiRoute('GET /api/settings/listing/price-guide', async ({ runtime, member, query }) => ({
  guide: await findPriceGuide(runtime.db, member.id, query),
}))
