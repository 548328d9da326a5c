import { answerMoneyCase } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/admin/money-cases/{caseId}/close', ({ runtime, member, params }) =>
  answerMoneyCase(runtime, member, params.caseId, 'close'),
)
