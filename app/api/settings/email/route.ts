import { startEmailChange } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/settings/email', ({ runtime, member, body }) =>
  startEmailChange(runtime, member, body),
)
