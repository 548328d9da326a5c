import { sendStudentCode } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/verify/student/send', ({ runtime, member, body }) =>
  sendStudentCode(runtime, member, body.email),
)
