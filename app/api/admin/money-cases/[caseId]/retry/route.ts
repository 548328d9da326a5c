import { answerMoneyCase } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/admin/money-cases/{caseId}/retry', ({ runtime, member, params }) =>
  answerMoneyCase(runtime, member, params.caseId, 'retry'),
)
