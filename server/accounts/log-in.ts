import type { BodyOf } from '@/lib/api/contracts'
import { requireCaptcha } from '@/server/platform/captcha'
import { refusal } from '@/server/platform/http/refusal'
import { limitRate, uncountTry } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { startLogin } from './logins'
import { findByPassword } from './passwords'
import { visitorOf } from './visitor'

/** An address without an account gets the same counting, the same hashing and the same answer as one with. */
export async function logIn(runtime: Runtime, request: Request, attempt: BodyOf<'POST /api/login'>) {
  const { email, password, remember } = attempt
  const { address, device } = visitorOf(runtime, request)

  await limitRate(runtime, 'loginByAddress', address)
  await requireCaptcha(runtime, 'login', attempt.captcha_token)
  // In this order, a stranger who is already refused adds nothing to the count that the member shares.
  await limitRate(runtime, 'loginByEmailAndAddress', `${email} ${address}`)
  await limitRate(runtime, 'loginByEmail', email)

  const member = await findByPassword(runtime.db, email, password)
  if (!member || member.closedAt) throw refusal(401, 'The e-mail address or password is incorrect')

  await uncountTry(runtime, 'loginByAddress', address)
  // Anyone can sign up with a guess at the holder's password, and then log in with it without ever failing.
  if (member.emailVerifiedAt) {
    await uncountTry(runtime, 'loginByEmailAndAddress', `${email} ${address}`)
    await uncountTry(runtime, 'loginByEmail', email)
  }
  return startLogin(runtime, member, remember, device)
}
