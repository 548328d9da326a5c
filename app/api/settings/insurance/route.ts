import { removePolicy, savePolicy, showPolicy } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/settings/insurance', ({ runtime, member }) =>
  showPolicy(runtime, member),
)

export const POST = apiRoute('POST /api/settings/insurance', ({ runtime, member, body }) =>
  savePolicy(runtime, member, body),
)

export const DELETE = apiRoute('DELETE /api/settings/insurance', ({ runtime, member }) =>
  removePolicy(runtime, member),
)
