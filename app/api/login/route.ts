import { logIn } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/login', ({ runtime, request, body }) => logIn(runtime, request, body))
