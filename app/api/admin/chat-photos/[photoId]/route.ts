import { apiRoute } from '@/server/flows/api-route'
import { serveChatPhotoToOperator } from '@/server/moderation'

export const GET = apiRoute('GET /api/admin/chat-photos/{photoId}', ({ runtime, params, query }) =>
  serveChatPhotoToOperator(runtime, params.photoId, query.width),
)
