import { apiRoute } from '@/server/flows/api-route'
import { openOrderPartners } from '@/server/flows/open-order-partners'
import { listMessages, sendMessage } from '@/server/messaging'

export const GET = apiRoute('GET /api/chats/{id}/messages', ({ runtime, member, params, query }) =>
  listMessages(runtime, member, params.id, query.before),
)

export const POST = apiRoute('POST /api/chats/{id}/messages', ({ runtime, member, params, body }) =>
  sendMessage(runtime, member, params.id, body, openOrderPartners),
)
