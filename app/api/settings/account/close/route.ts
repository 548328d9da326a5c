import { apiRoute } from '@/server/flows/api-route'
import { closeAccount } from '@/server/flows/close-account'

export const POST = apiRoute('POST /api/settings/account/close', ({ runtime, member, body }) =>
  closeAccount(runtime, member, body),
)
