import { refreshIdentityCheck } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/verify/identity', ({ runtime, member }) =>
  refreshIdentityCheck(runtime, member),
)
