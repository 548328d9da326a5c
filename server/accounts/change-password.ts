import { and, eq, gt } from 'drizzle-orm'
import { passwordProblem } from '@/lib/accounts/account-rules'
import { lacksEmail } from '@/lib/accounts/social-login'
import { addMs, MINUTE_MS } from '@/lib/calendar/durations'
import { refusal } from '@/server/platform/http/refusal'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import type { Member } from './member'
import { requireSamePassword } from './passwords'
import { replacePassword } from './replace-password'
import { isOwnPassword } from './require-password'
import { logins } from './tables'

const FRESH_LOGIN_MS = 60 * MINUTE_MS

const refuseField = (field: string, message: string) => refusal(400, message, { [field]: [message] })

/** A member without a password has none to ask for. A recent login stands in for it. */
async function requireFreshLogin({ db, clock }: Runtime, loginId: number) {
  const since = addMs(clock.realNow(), -FRESH_LOGIN_MS)
  if (await db.$count(logins, and(eq(logins.id, loginId), gt(logins.createdAt, since)))) return
  throw refusal(400, 'To keep your account safe, log out and in again before you set a password')
}

export async function changePassword(
  runtime: Runtime,
  { member, loginId }: { member: Member; loginId: number },
  { current_password: current, password }: { current_password: string; password: string },
) {
  if (lacksEmail(member)) throw refusal(400, 'Finish signing up before you set a password')
  const problem = passwordProblem(password)
  if (problem) throw refuseField('password', problem)

  if (!member.passwordHash) await requireFreshLogin(runtime, loginId)
  else if (!(await isOwnPassword(runtime, member, current))) {
    throw refuseField('current_password', 'The current password is incorrect')
  }
  // Each change sends an e-mail, to an address that may not be proven.
  await limitRate(runtime, 'passwordChange', member.id)

  await runtime.db.transaction(async (tx) => {
    await requireSamePassword(tx, member)
    await replacePassword(runtime, tx, member, { password, keepLogin: loginId })
  })
}
