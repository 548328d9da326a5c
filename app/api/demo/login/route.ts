import { logInAsDemoMember } from '@/server/demo'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/demo/login', ({ runtime, request, body }) =>
  logInAsDemoMember(runtime, request, body.email),
)
