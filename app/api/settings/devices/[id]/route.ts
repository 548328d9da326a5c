import { signOutDevice } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const DELETE = apiRoute('DELETE /api/settings/devices/{id}', ({ runtime, member, params }) =>
  signOutDevice(runtime, member.id, params.id),
)
