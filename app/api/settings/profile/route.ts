import { presentProfile, updateProfile } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/settings/profile', ({ runtime, member }) =>
  presentProfile(member, runtime.clock.now()),
)

export const POST = apiRoute('POST /api/settings/profile', ({ runtime, member, body }) =>
  updateProfile(runtime, member, body),
)
