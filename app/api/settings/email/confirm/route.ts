import { confirmEmailChange } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/settings/email/confirm', ({ runtime, member, body }) =>
  confirmEmailChange(runtime, member, body.code),
)
