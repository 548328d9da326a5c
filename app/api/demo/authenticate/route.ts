import { authenticateSandboxCard } from '@/server/demo'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/demo/authenticate', ({ runtime, body }) =>
  authenticateSandboxCard(runtime, body),
)
