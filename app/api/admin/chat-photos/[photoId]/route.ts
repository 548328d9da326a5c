import { serveChatPhotoToOperator } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/admin/chat-photos/{photoId}', ({ runtime, params, query }) =>
  serveChatPhotoToOperator(runtime, params.photoId, query.width),
)
