import { apiRoute } from '@/server/flows/api-route'
import { markChatRead } from '@/server/messaging'

export const POST = apiRoute('POST /api/chats/{id}/read', ({ runtime, member, params, body }) =>
  markChatRead(runtime, member, params.id, body.up_to),
)
