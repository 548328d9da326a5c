import { savePreferences } from '@/server/cart'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/cart/{groupId}/preferences', ({ runtime, member, params, body }) =>
  savePreferences(runtime, member, params.groupId, body),
)
