import { todayIn, toWireDay } from '@/lib/calendar/day'
import { apiRoute } from '@/server/flows/api-route'
import { requireSuburb } from '@/server/places'

export const GET = apiRoute('GET /api/settings/listing/today', async ({ runtime, query }) => {
  const { timeZone } = await requireSuburb(runtime.db, query)
  return { today: toWireDay(todayIn(timeZone, runtime.clock.now())) }
})
