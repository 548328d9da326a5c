import { apiRoute } from '@/server/flows/api-route'
import { resolveMoneyCase } from '@/server/payments'

export const POST = apiRoute('POST /api/admin/money-cases/{caseId}/refund', ({ runtime, member, params }) =>
  resolveMoneyCase(runtime, member, params.caseId, 'refund'),
)
