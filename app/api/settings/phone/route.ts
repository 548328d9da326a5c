import { startPhoneChange } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/settings/phone', ({ runtime, member, body }) =>
  startPhoneChange(runtime, member, body),
)
