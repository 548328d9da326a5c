import { readQueue } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute(
  'GET /api/admin/queue',
  async ({ runtime, query }) => (await readQueue(runtime, query)).cases,
)
