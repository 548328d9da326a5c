import { readCalendarSync, renewFeed, revokeFeed } from '@/server/calendar-sync'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/settings/calendar/feed', async ({ runtime, member }) => {
  await renewFeed(runtime.db, member.id)
  return readCalendarSync(runtime, member.id)
})

export const DELETE = apiRoute('DELETE /api/settings/calendar/feed', async ({ runtime, member }) => {
  await revokeFeed(runtime.db, member.id)
  return readCalendarSync(runtime, member.id)
})
