import { apiRoute } from '@/server/flows/api-route'
import { resolveMoneyCase } from '@/server/payments'

export const POST = apiRoute('POST /api/admin/money-cases/{caseId}/close', ({ runtime, params }) =>
  resolveMoneyCase(runtime, params.caseId, 'close'),
)
