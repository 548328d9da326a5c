import { confirmPhoneChange } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/settings/phone/confirm', ({ runtime, member, body }) =>
  confirmPhoneChange(runtime, member, body.code),
)
