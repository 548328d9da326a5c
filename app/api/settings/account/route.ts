import { changePassword } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/settings/account', ({ member }) => ({
  has_password: member.passwordHash !== null,
}))

export const POST = apiRoute('POST /api/settings/account', ({ runtime, member, loginId, body }) =>
  changePassword(runtime, { member, loginId }, body),
)
