import { apiRoute } from '@/server/flows/api-route'
import { readQueue } from '@/server/moderation'

export const GET = apiRoute(
  'GET /api/admin/queue',
  async ({ runtime, query }) => (await readQueue(runtime, query)).cases,
)
