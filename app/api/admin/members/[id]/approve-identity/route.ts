import { apiRoute } from '@/server/flows/api-route'
import { approveIdentity } from '@/server/moderation'

export const POST = apiRoute(
  'POST /api/admin/members/{id}/approve-identity',
  ({ runtime, member, params, body }) => approveIdentity(runtime, member, params.id, body.message),
)
