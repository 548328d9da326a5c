import { listDevices, signOutOtherDevices } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/settings/devices', ({ runtime, member, loginId, query }) =>
  listDevices(runtime, member.id, loginId, query.page),
)

export const DELETE = apiRoute('DELETE /api/settings/devices', ({ runtime, member, loginId }) =>
  signOutOtherDevices(runtime, member.id, loginId),
)
