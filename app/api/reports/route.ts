import { apiRoute } from '@/server/flows/api-route'
import { fileReport } from '@/server/moderation'

export const POST = apiRoute('POST /api/reports', ({ runtime, member, body }) =>
  fileReport(runtime, member, body),
)
