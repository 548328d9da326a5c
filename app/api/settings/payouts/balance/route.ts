import { apiRoute } from '@/server/flows/api-route'
import { readPayoutBalance } from '@/server/payments'

export const GET = apiRoute('GET /api/settings/payouts/balance', ({ runtime, member }) =>
  readPayoutBalance(runtime, member),
)
