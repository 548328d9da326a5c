import { apiRoute } from '@/server/flows/api-route'
import { changePayout, deletePayout } from '@/server/payments'

export const POST = apiRoute('POST /api/settings/payouts/{id}', ({ runtime, member, params, body }) =>
  changePayout(runtime, member, params.id, body),
)

export const DELETE = apiRoute('DELETE /api/settings/payouts/{id}', ({ runtime, member, params }) =>
  deletePayout(runtime, member, params.id),
)
