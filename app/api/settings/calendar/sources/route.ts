import { addSource, readCalendarSync } from '@/server/calendar-sync'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/settings/calendar/sources', async ({ runtime, member, body }) => {
  await addSource(runtime, member.id, body)
  return readCalendarSync(runtime, member.id)
})
