import { contactOperator } from '@/server/content'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/contact', ({ runtime, request, body }) =>
  contactOperator(runtime, request, body),
)
