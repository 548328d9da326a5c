import { serveFeed } from '@/server/calendar-sync'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/calendar-feeds/{file}', ({ runtime, params }) =>
  serveFeed(runtime, params.file),
)
