import type { BodyOf } from '@/lib/api/contracts'
import { requireCaptcha } from '@/server/platform/captcha'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { createMember } from './create-member'
import { startLogin } from './logins'
import { offerWayIn } from './send-way-in'
import { visitorOf } from './visitor'

type Application = BodyOf<'POST /api/register'>

/** Every sign-up makes an account of its own, so nothing done with it can depend on who else gives the address. */
export async function register(runtime: Runtime, request: Request, application: Application) {
  const { email, password } = application
  const { address, device } = visitorOf(runtime, request)
  await limitRate(runtime, 'signUp', address)
  await requireCaptcha(runtime, 'register', application.captcha_token)

  const member = await createMember(runtime, { email, password })
  await offerWayIn(runtime, runtime.db, email, member.id)
  return startLogin(runtime, member, true, device)
}
