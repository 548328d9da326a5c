import { readCalendarSync, refreshOwnLink } from '@/server/calendar-sync'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute(
  'POST /api/settings/calendar/sources/{id}/refresh',
  async ({ runtime, member, params }) => {
    await refreshOwnLink(runtime, member.id, params.id)
    return readCalendarSync(runtime, member.id)
  },
)
