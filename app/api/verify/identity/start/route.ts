import { startIdentityCheck } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/verify/identity/start', ({ runtime, member, body }) =>
  startIdentityCheck(runtime, member, body.return_path),
)
