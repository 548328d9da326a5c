import { apiRoute } from '@/server/flows/api-route'
import { listChats } from '@/server/messaging'

export const GET = apiRoute('GET /api/chats', ({ runtime, member, query }) =>
  listChats(runtime, member, query),
)
