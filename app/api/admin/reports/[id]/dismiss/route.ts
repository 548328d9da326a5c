import { dismissReport } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/admin/reports/{id}/dismiss', ({ runtime, member, params, body }) =>
  dismissReport(runtime, member, params.id, body.message),
)
