import { changeCartDates } from '@/server/cart'
import { apiRoute } from '@/server/flows/api-route'

export const PATCH = apiRoute('PATCH /api/cart/{groupId}', ({ runtime, member, params, body }) =>
  changeCartDates(runtime, member, params.groupId, body),
)
