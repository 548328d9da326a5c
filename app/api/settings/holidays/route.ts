import { wireRange } from '@/lib/calendar/day'
import { endHoliday, startHoliday } from '@/server/availability'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/settings/holidays', ({ runtime, member, body }) =>
  startHoliday(runtime, member.id, wireRange(body)),
)

export const DELETE = apiRoute('DELETE /api/settings/holidays', ({ runtime, member, query }) =>
  endHoliday(runtime, member.id, wireRange(query)),
)
