import { completeSignUp } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/register/completion', ({ runtime, member, body }) =>
  completeSignUp(runtime, member, body),
)
