import { changeSandboxBalance, readSandboxBalance } from '@/server/demo'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/demo/balance', ({ runtime }) => readSandboxBalance(runtime))

export const POST = apiRoute('POST /api/demo/balance', ({ runtime, body }) =>
  changeSandboxBalance(runtime, body),
)
