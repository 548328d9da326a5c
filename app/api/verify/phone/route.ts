import { verifyPhone } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/verify/phone', ({ runtime, member, body }) =>
  verifyPhone(runtime, member, body.code),
)
