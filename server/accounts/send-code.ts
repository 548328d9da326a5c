import { BRAND_NAME } from '@/lib/site/brand'
import { conflict } from '@/server/platform/http/refusal'
import type { MailContent } from '@/server/platform/mail/mail-content'
import { queueMail } from '@/server/platform/mail/queue-mail'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { queueSms } from '@/server/platform/sms/queue-sms'
import { canSendSms } from '@/server/platform/sms/sms-sender'
import { CODE_LIFETIME_MINUTES, issueCode, type CodeOwner } from './codes'

/** Recipients are counted too, or many accounts could flood one stranger. */
async function limitCodes(runtime: Runtime, { memberId }: CodeOwner, to: string) {
  await limitRate(runtime, 'code', memberId)
  await limitRate(runtime, 'code', to)
}

export const codeMail = (subject: string, code: string): MailContent => ({
  subject,
  paragraphs: [
    `Enter this code on ${BRAND_NAME} within ${CODE_LIFETIME_MINUTES} minutes. If you did not ask for it, you can ignore this message.`,
  ],
  code,
})

export async function mailCode(runtime: Runtime, owner: CodeOwner, to: string, subject: string) {
  await limitCodes(runtime, owner, to)
  await runtime.db.transaction(async (tx) => {
    await queueMail(runtime, tx, to, codeMail(subject, await issueCode(runtime, tx, owner, to)))
  })
}

export async function textCode(runtime: Runtime, owner: CodeOwner, to: string) {
  if (!canSendSms(runtime.config)) throw conflict('This site does not send text messages')
  await limitCodes(runtime, owner, to)
  await runtime.db.transaction(async (tx) => {
    const code = await issueCode(runtime, tx, owner, to)
    const text = `${code} is your ${BRAND_NAME} code. It lasts ${CODE_LIFETIME_MINUTES} minutes. Do not share it.`
    await queueSms(runtime, tx, to, { text, code })
  })
}
