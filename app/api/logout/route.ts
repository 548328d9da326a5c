import { endLogin } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/logout', ({ runtime, member, loginId }) =>
  endLogin(runtime, member.id, loginId),
)
