import { answerMoneyCase } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/admin/money-cases/{caseId}/refund', ({ runtime, member, params }) =>
  answerMoneyCase(runtime, member, params.caseId, 'refund'),
)
