import { closeEnquiry } from '@/server/content'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/admin/enquiries/{id}/close', ({ runtime, member, params, body }) =>
  closeEnquiry(runtime, member, params.id, body.message),
)
