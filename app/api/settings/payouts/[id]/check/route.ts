import { apiRoute } from '@/server/flows/api-route'
import { checkPayout } from '@/server/payments'

export const POST = apiRoute('POST /api/settings/payouts/{id}/check', ({ runtime, member, params }) =>
  checkPayout(runtime, member, params.id),
)
