import { apiRoute } from '@/server/flows/api-route'
import { templateSheet } from '@/server/inventory'

export const GET = apiRoute('GET /api/settings/listings/template', ({ runtime, member, query }) =>
  templateSheet(runtime, member.id, query.format),
)
