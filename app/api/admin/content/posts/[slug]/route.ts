import { editPost } from '@/server/content'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/admin/content/posts/{slug}', ({ runtime, member, params, body }) =>
  editPost(runtime, member, params.slug, body),
)
