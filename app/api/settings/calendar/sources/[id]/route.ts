import { removeOutsideCalendar } from '@/server/availability'
import { editSource, readCalendarSync } from '@/server/calendar-sync'
import { apiRoute } from '@/server/flows/api-route'

export const PATCH = apiRoute(
  'PATCH /api/settings/calendar/sources/{id}',
  async ({ runtime, member, params, body }) => {
    await editSource(runtime, member.id, params.id, body)
    return readCalendarSync(runtime, member.id)
  },
)

export const DELETE = apiRoute(
  'DELETE /api/settings/calendar/sources/{id}',
  async ({ runtime, member, params }) => {
    await removeOutsideCalendar(runtime.db, member.id, params.id)
    return readCalendarSync(runtime, member.id)
  },
)
