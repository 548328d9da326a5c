import { apiRoute } from '@/server/flows/api-route'
import { refuseIdentity } from '@/server/moderation'

export const POST = apiRoute(
  'POST /api/admin/members/{id}/refuse-identity',
  ({ runtime, member, params, body }) => refuseIdentity(runtime, member, params.id, body.message),
)
