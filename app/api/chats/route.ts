import { apiRoute } from '@/server/flows/api-route'
import { openOrderPartners } from '@/server/flows/open-order-partners'
import { listChats } from '@/server/messaging'

export const GET = apiRoute('GET /api/chats', ({ runtime, member, query }) =>
  listChats(runtime, member, query, openOrderPartners),
)
