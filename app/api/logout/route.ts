import { endLogin } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/logout', ({ runtime, loginId }) => endLogin(runtime, loginId))
