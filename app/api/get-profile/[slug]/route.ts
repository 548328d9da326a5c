import { requirePublicMember } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/get-profile/{slug}', async ({ runtime, params }) => {
  const profile = await requirePublicMember(runtime, params.slug)
  return { data: profile, profile }
})
