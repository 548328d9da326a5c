import { logInWithProvider } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/login/{provider}', ({ runtime, request, params, body }) =>
  logInWithProvider(runtime, request, params.provider, body.access_token),
)
