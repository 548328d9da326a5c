import { refuseIdentity } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute(
  'POST /api/admin/members/{id}/refuse-identity',
  ({ runtime, member, params, body }) => refuseIdentity(runtime, member, params.id, body.message),
)
