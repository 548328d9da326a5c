import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { incorrectCode, redeemCode } from './codes'
import { updateMember, type Member } from './member'
import { presentProfile } from './present-member'
import { textCode } from './send-code'

export async function sendPhoneCode(runtime: Runtime, member: Member) {
  if (!member.phone) throw conflict('Finish signing up before verifying your phone number')
  if (member.phoneVerifiedAt) throw conflict('Your phone number is already verified')
  await textCode(runtime, { memberId: member.id, purpose: 'phone' }, member.phone)
}

export async function verifyPhone(runtime: Runtime, member: Member, code: string) {
  const proven = await redeemCode(runtime, { memberId: member.id, purpose: 'phone' }, code)
  if (proven !== member.phone) throw incorrectCode()
  const now = runtime.clock.now()
  return { profile: presentProfile(await updateMember(runtime.db, member.id, { phoneVerifiedAt: now }), now) }
}
