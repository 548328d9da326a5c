import { suspendMember } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/admin/members/{id}/suspend', ({ runtime, member, params, body }) =>
  suspendMember(runtime, member, params.id, body.message),
)
