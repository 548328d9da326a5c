import { restorePassword } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/forgot-password', ({ runtime, request, body }) =>
  restorePassword(runtime, request, body),
)
