import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { incorrectCode, redeemCode } from './codes'
import { updateMember, type Member } from './member'
import { presentProfile } from './present-member'
import { mailCode } from './send-code'

export async function sendEmailCode(runtime: Runtime, member: Member) {
  if (member.emailVerifiedAt) throw conflict('Your e-mail address is already verified')
  await mailCode(
    runtime,
    { memberId: member.id, purpose: 'email' },
    member.email,
    'Verify your e-mail address',
  )
}

export async function verifyEmail(runtime: Runtime, member: Member, code: string) {
  const proven = await redeemCode(runtime, { memberId: member.id, purpose: 'email' }, code)
  // A code from before recipients were recorded has none.
  if (proven && proven !== member.email) throw incorrectCode()
  const now = runtime.clock.now()
  return { profile: presentProfile(await updateMember(runtime.db, member.id, { emailVerifiedAt: now }), now) }
}
