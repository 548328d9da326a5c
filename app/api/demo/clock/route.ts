import { advanceClock, readClock } from '@/server/demo'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/demo/clock', ({ runtime }) => readClock(runtime))

export const POST = apiRoute('POST /api/demo/clock', ({ runtime, body }) =>
  advanceClock(runtime, body.advance_hours),
)
