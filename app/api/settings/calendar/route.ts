import { apiRoute } from '@/server/flows/api-route'
import { readOwnerCalendar } from '@/server/flows/owner-calendar'

export const GET = apiRoute('GET /api/settings/calendar', ({ runtime, member, query }) =>
  readOwnerCalendar(runtime, member.id, query.month),
)
