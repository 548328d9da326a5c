import { createPost } from '@/server/content'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/admin/content/posts', ({ runtime, member, body }) =>
  createPost(runtime, member, body),
)
