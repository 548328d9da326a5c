import { apiRoute } from '@/server/flows/api-route'
import { listPayouts, savePayout } from '@/server/payments'

export const GET = apiRoute('GET /api/settings/payouts', ({ runtime, member }) =>
  listPayouts(runtime, member),
)

export const POST = apiRoute('POST /api/settings/payouts', ({ runtime, member, body }) =>
  savePayout(runtime, member, body),
)
