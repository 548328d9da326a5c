import { apiRoute } from '@/server/flows/api-route'
import { dismissReport } from '@/server/moderation'

export const POST = apiRoute('POST /api/admin/reports/{id}/dismiss', ({ runtime, member, params, body }) =>
  dismissReport(runtime, member, params.id, body.message),
)
