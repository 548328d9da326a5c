import { resetPassword } from '@/server/accounts'
import { revokeFeed } from '@/server/calendar-sync'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/reset-password', ({ runtime, request, body }) =>
  resetPassword(runtime, request, body, revokeFeed),
)
