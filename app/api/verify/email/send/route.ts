import { sendEmailCode } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/verify/email/send', ({ runtime, request, member }) =>
  sendEmailCode(runtime, request, member),
)
