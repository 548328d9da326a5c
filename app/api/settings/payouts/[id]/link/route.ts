import { apiRoute } from '@/server/flows/api-route'
import { linkToStripe } from '@/server/payments'

export const POST = apiRoute('POST /api/settings/payouts/{id}/link', ({ runtime, member, params }) =>
  linkToStripe(runtime, member, params.id),
)
