import { removeAvatar } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const DELETE = apiRoute('DELETE /api/settings/avatar', ({ runtime, member }) =>
  removeAvatar(runtime, member),
)
