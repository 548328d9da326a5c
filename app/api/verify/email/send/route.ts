import { sendEmailCode } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/verify/email/send', ({ runtime, member }) =>
  sendEmailCode(runtime, member),
)
