import { checkBooks } from '@/server/books'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/admin/reconciliation', ({ runtime, member, body }) =>
  checkBooks(runtime, member, body),
)
