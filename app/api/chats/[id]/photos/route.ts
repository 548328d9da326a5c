import { apiRoute } from '@/server/flows/api-route'
import { uploadChatPhotos } from '@/server/messaging'

export const POST = apiRoute('POST /api/chats/{id}/photos', ({ runtime, member, params, request }) =>
  uploadChatPhotos(runtime, member, params.id, request),
)
