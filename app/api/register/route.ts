import { register } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/register', ({ runtime, request, body }) =>
  register(runtime, request, body),
)
