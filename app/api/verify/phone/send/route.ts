import { sendPhoneCode } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/verify/phone/send', ({ runtime, member }) =>
  sendPhoneCode(runtime, member),
)
