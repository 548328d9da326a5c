import { apiRoute } from '@/server/flows/api-route'
import { setBlocked } from '@/server/messaging'

export const POST = apiRoute('POST /api/chats/{id}/block', ({ runtime, member, params }) =>
  setBlocked(runtime, member, params.id, true),
)

export const DELETE = apiRoute('DELETE /api/chats/{id}/block', ({ runtime, member, params }) =>
  setBlocked(runtime, member, params.id, false),
)
