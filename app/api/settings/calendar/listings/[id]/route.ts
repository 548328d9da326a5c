import { apiRoute } from '@/server/flows/api-route'
import { changeBlockedDays, readBlockedDays } from '@/server/flows/change-blocked-days'

export const GET = apiRoute('GET /api/settings/calendar/listings/{id}', ({ runtime, member, params }) =>
  readBlockedDays(runtime, member.id, params.id),
)

export const PATCH = apiRoute(
  'PATCH /api/settings/calendar/listings/{id}',
  ({ runtime, member, params, body }) => changeBlockedDays(runtime, member, params.id, body),
)
