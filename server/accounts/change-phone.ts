import { BRAND_NAME } from '@/lib/brand'
import { formatPhone } from '@/lib/phone'
import { conflict, invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { queueSms } from '@/server/platform/sms/queue-sms'
import { canSendSms } from '@/server/platform/sms/sms-sender'
import { mailMember } from './addresses'
import { incorrectCode, redeemCode } from './codes'
import { contactChangedMail } from './contact-changed-mail'
import { updateMember, type Member } from './member'
import { requireSamePassword } from './passwords'
import { presentProfile } from './present-member'
import { requirePassword } from './require-password'
import { textCode } from './send-code'

const OLD_NUMBER_TEXT = `Your ${BRAND_NAME} account no longer uses this number. If you did not change it, contact us straight away.`

async function switchPhone(runtime: Runtime, member: Member, phone: string, phoneVerifiedAt: Date | null) {
  const changed = await runtime.db.transaction(async (tx) => {
    await requireSamePassword(tx, member)
    await mailMember(runtime, tx, member, contactChangedMail(runtime, 'phone number', formatPhone(phone)))
    if (member.phone) await queueSms(runtime, tx, member.phone, { text: OLD_NUMBER_TEXT })
    return updateMember(tx, member.id, { phone, phoneVerifiedAt })
  })
  return presentProfile(changed, runtime.clock.now())
}

export async function startPhoneChange(
  runtime: Runtime,
  member: Member,
  { phone, password }: { phone: string; password: string },
) {
  if (!member.signUpCompletedAt) throw conflict('Finish signing up before changing your phone number')
  await requirePassword(runtime, member, password)
  if (phone === member.phone) throw invalid('phone', 'This is already your phone number')

  // Without SMS no number can be proven, and a mistyped one would otherwise stay for ever.
  if (!canSendSms(runtime.config)) {
    return { is_code_sent: false, profile: await switchPhone(runtime, member, phone, null) }
  }
  await textCode(runtime, { memberId: member.id, purpose: 'new-phone' }, phone)
  return { is_code_sent: true, profile: presentProfile(member, runtime.clock.now()) }
}

export async function confirmPhoneChange(runtime: Runtime, member: Member, code: string) {
  const phone = await redeemCode(runtime, { memberId: member.id, purpose: 'new-phone' }, code)
  if (!phone) throw incorrectCode()
  return { profile: await switchPhone(runtime, member, phone, runtime.clock.now()) }
}
