import { invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { createMember } from './create-member'
import { startLogin } from './logins'

export async function register(runtime: Runtime, credentials: { email: string; password: string }) {
  const member = await createMember(runtime, credentials)
  if (!member) throw invalid('email', 'This e-mail address already has an account. Log in instead')
  return startLogin(runtime, member)
}
