import { previewFile } from '@/server/calendar-sync'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/settings/calendar/preview', ({ runtime, member, request, query }) =>
  previewFile(runtime, member.id, request, query),
)
