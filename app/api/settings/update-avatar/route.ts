import { updateAvatar } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/settings/update-avatar', ({ runtime, member, request }) =>
  updateAvatar(runtime, member, request),
)
