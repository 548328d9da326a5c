import { apiRoute } from '@/server/flows/api-route'
import { exportMemberData } from '@/server/flows/export-member-data'

export const GET = apiRoute('GET /api/settings/account/data', ({ runtime, member, loginId }) =>
  exportMemberData(runtime, member, loginId),
)
