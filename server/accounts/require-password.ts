import { invalid } from '@/server/platform/http/refusal'
import { limitRate, uncountTry } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import type { Member } from './member'
import { isRightPassword } from './secrets'

/** Limited, so that a login left open cannot be used to guess its password. */
export async function isOwnPassword(runtime: Runtime, member: Member, password: string) {
  await limitRate(runtime, 'password', member.id)
  const isRight = await isRightPassword(password, member.passwordHash)
  if (isRight) await uncountTry(runtime, 'password', member.id)
  return isRight
}

/** For a step that a login alone must not be enough for. Call it outside any transaction. */
export async function requirePassword(runtime: Runtime, member: Member, password: string) {
  if (!member.passwordHash) {
    throw invalid('password', 'Your account has no password yet. Set one in your account settings first')
  }
  if (!(await isOwnPassword(runtime, member, password)))
    throw invalid('password', 'The password is incorrect')
}
