import { logIn } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/login', ({ runtime, body }) => logIn(runtime, body))
