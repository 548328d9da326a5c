import { createDemoUser } from '@/server/demo'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/demo/users', ({ runtime, request, body }) =>
  createDemoUser(runtime, request, body),
)
