import { apiRoute } from '@/server/flows/api-route'
import { exportSheet } from '@/server/inventory'

export const GET = apiRoute('GET /api/settings/listings/export', ({ runtime, member, query }) =>
  exportSheet(runtime, member.id, query.format),
)
