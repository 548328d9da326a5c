import { verifyStudent } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/verify/student', ({ runtime, member, body }) =>
  verifyStudent(runtime, member, body.code),
)
