import { requireCaptcha } from '@/server/platform/captcha'
import { invalid } from '@/server/platform/http/refusal'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { createMember } from './create-member'
import { startLogin } from './logins'
import { visitorOf } from './visitor'

interface Application {
  email: string
  password: string
  captcha_token?: string
}

export async function register(runtime: Runtime, request: Request, application: Application) {
  const { email, password } = application
  const { address, device } = visitorOf(runtime, request)
  await limitRate(runtime, 'signUp', address)
  await requireCaptcha(runtime, 'register', application.captcha_token)

  const member = await createMember(runtime, { email, password })
  if (!member) throw invalid('email', 'This e-mail address already has an account. Log in instead')
  return startLogin(runtime, member, true, device)
}
