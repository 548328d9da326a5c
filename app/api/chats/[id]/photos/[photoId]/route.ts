import { apiRoute } from '@/server/flows/api-route'
import { serveChatPhoto } from '@/server/messaging'

export const GET = apiRoute('GET /api/chats/{id}/photos/{photoId}', ({ runtime, member, params, query }) =>
  serveChatPhoto(runtime, member, params, query.width),
)
