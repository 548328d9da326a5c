import { readCalendarSync } from '@/server/calendar-sync'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/settings/calendar/sync', ({ runtime, member }) =>
  readCalendarSync(runtime, member.id),
)
