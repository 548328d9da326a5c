import { editPage } from '@/server/content'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/admin/content/pages/{slug}', ({ runtime, member, params, body }) =>
  editPage(runtime, member, params.slug, body),
)
