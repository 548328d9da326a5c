import { formatPhone } from '@/lib/accounts/phone'
import { BRAND_NAME } from '@/lib/site/brand'
import { conflict, invalid } from '@/server/platform/http/refusal'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { queueSms } from '@/server/platform/sms/queue-sms'
import { canSendSms } from '@/server/platform/sms/sms-sender'
import { mailMember } from './email-addresses'
import { issueCode, redeemCode } from './codes'
import { contactChangedMail } from './contact-changed-mail'
import { updateMember, type Member } from './member'
import { requireSamePassword } from './passwords'
import { presentProfile } from './present-member'
import { requirePassword } from './require-password'
import { codeMail, textCode } from './send-code'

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

/** Without SMS the number cannot be proven, but a stolen password must still not be enough to change it. */
async function mailPhoneCode(runtime: Runtime, member: Member, phone: string) {
  if (!member.emailVerifiedAt) throw conflict('Verify your e-mail address before changing your phone number')
  await limitRate(runtime, 'code', member.id)
  await runtime.db.transaction(async (tx) => {
    const code = await issueCode(runtime, tx, { memberId: member.id, purpose: 'new-phone-by-email' }, phone)
    await mailMember(runtime, tx, member, codeMail(`Change your phone number to ${formatPhone(phone)}`, code))
  })
}

export async function startPhoneChange(
  runtime: Runtime,
  member: Member,
  { phone, password }: { phone: string; password: string },
) {
  if (!member.signUpCompletedAt) throw conflict('Finish signing up before changing your phone number')
  await requirePassword(runtime, member, password)
  if (phone === member.phone) throw invalid('phone', 'This is already your phone number')

  if (canSendSms(runtime.config))
    await textCode(runtime, { memberId: member.id, purpose: 'new-phone' }, phone)
  else await mailPhoneCode(runtime, member, phone)
  return { is_code_sent: true, profile: presentProfile(member, runtime.clock.now()) }
}

export async function confirmPhoneChange(runtime: Runtime, member: Member, code: string) {
  const isTexted = canSendSms(runtime.config)
  const purpose = isTexted ? 'new-phone' : 'new-phone-by-email'
  const phone = await redeemCode(runtime, { memberId: member.id, purpose }, code)
  return { profile: await switchPhone(runtime, member, phone, isTexted ? runtime.clock.now() : null) }
}
