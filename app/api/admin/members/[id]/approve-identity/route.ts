import { approveIdentity } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute(
  'POST /api/admin/members/{id}/approve-identity',
  ({ runtime, member, params, body }) => approveIdentity(runtime, member, params.id, body.message),
)
