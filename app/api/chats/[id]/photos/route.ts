import { apiRoute } from '@/server/flows/api-route'
import { openOrderPartners } from '@/server/flows/open-order-partners'
import { uploadChatPhotos } from '@/server/messaging'

export const POST = apiRoute('POST /api/chats/{id}/photos', ({ runtime, member, params, request }) =>
  uploadChatPhotos(runtime, member, params.id, request, openOrderPartners),
)
