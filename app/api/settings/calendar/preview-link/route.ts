import { previewLink } from '@/server/calendar-sync'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/settings/calendar/preview-link', ({ runtime, member, body, query }) =>
  previewLink(runtime, member.id, body.url, query),
)
