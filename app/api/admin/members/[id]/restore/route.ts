import { restoreMember } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/admin/members/{id}/restore', ({ runtime, member, params, body }) =>
  restoreMember(runtime, member, params.id, body.message),
)
