import { apiRoute } from '@/server/flows/api-route'
import { resetPasswordByLink } from '@/server/flows/reset-password'

export const POST = apiRoute('POST /api/reset-password', ({ runtime, request, body }) =>
  resetPasswordByLink(runtime, request, body),
)
