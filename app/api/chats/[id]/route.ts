import { apiRoute } from '@/server/flows/api-route'
import { readChat } from '@/server/flows/read-chat'
import { startChat } from '@/server/messaging'

export const GET = apiRoute('GET /api/chats/{id}', ({ runtime, member, params }) =>
  readChat(runtime, member, params.id),
)

export const POST = apiRoute('POST /api/chats/{id}', ({ runtime, member, params }) =>
  startChat(runtime, member, params.id),
)
