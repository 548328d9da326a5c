import { fileReport } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/reports', ({ runtime, member, body }) =>
  fileReport(runtime, member, body),
)
