import { refusal } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { startLogin } from './logins'
import { findMemberByEmail } from './member'
import { isRightPassword } from './secrets'

interface Attempt {
  email: string
  password: string
  remember: boolean
}

export async function logIn(runtime: Runtime, { email, password, remember }: Attempt) {
  const member = await findMemberByEmail(runtime.db, email)
  const isRight = await isRightPassword(password, member?.passwordHash)
  if (!member || !isRight) throw refusal(401, 'The e-mail address or password is incorrect')
  return startLogin(runtime, member, remember)
}
