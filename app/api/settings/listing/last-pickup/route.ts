import { apiRoute } from '@/server/flows/api-route'
import { findLastPickup } from '@/server/listings'

export const GET = apiRoute('GET /api/settings/listing/last-pickup', async ({ runtime, member, query }) => ({
  pickup: await findLastPickup(runtime.db, member.id, query.type),
}))
