import { readSandboxBooks } from '@/server/demo'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/demo/payments', ({ runtime, query }) =>
  readSandboxBooks(runtime, query.order_id),
)
