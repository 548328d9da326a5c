import { finishSandboxIdentityCheck } from '@/server/demo'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/demo/identity', ({ runtime, body }) =>
  finishSandboxIdentityCheck(runtime, body),
)
