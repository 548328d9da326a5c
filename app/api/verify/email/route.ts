import { verifyEmail } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/verify/email', ({ runtime, member, body }) =>
  verifyEmail(runtime, member, body.code),
)
