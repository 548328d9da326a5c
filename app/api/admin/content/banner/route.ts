import { editBanner } from '@/server/content'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/admin/content/banner', ({ runtime, member, body }) =>
  editBanner(runtime, member, body),
)
