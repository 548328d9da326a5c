import { requirePublicMember } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'
import { listMemberReviews } from '@/server/reviews'

export const GET = apiRoute('GET /api/profiles/{slug}/reviews', async ({ runtime, params, query }) =>
  listMemberReviews(runtime, await requirePublicMember(runtime, params.slug), query.page),
)
