import { BRAND_NAME } from '@/lib/brand'
import { conflict } from '@/server/platform/http/refusal'
import { queueMail } from '@/server/platform/mail/queue-mail'
import type { Runtime } from '@/server/platform/runtime'
import { CODE_LIFETIME_MINUTES, issueCode, redeemCode } from './codes'
import { updateMember, type Member } from './member'
import { presentProfile } from './present-member'

export async function sendEmailCode(runtime: Runtime, member: Member) {
  if (member.emailVerifiedAt) throw conflict('Your e-mail address is already verified')

  await runtime.db.transaction(async (tx) => {
    const code = await issueCode(runtime, tx, { memberId: member.id, purpose: 'email' })
    await queueMail(runtime, tx, member.email, {
      subject: 'Verify your e-mail address',
      paragraphs: [
        `Enter this code on ${BRAND_NAME} within ${CODE_LIFETIME_MINUTES} minutes. If you did not ask for it, you can ignore this message.`,
      ],
      code,
    })
  })
}

export async function verifyEmail(runtime: Runtime, member: Member, code: string) {
  await redeemCode(runtime, { memberId: member.id, purpose: 'email' }, code)
  const now = runtime.clock.now()
  return { profile: presentProfile(await updateMember(runtime.db, member.id, { emailVerifiedAt: now }), now) }
}
