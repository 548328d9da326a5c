import { presentProfile } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/settings/profile', ({ runtime, member }) =>
  presentProfile(member, runtime.clock.now()),
)
