import type { BodyOf } from '@/lib/api/contracts'
import { listOperators } from '@/server/accounts'
import { requireCaptcha } from '@/server/platform/captcha'
import type { Database } from '@/server/platform/database/database'
import { queueMail } from '@/server/platform/mail/queue-mail'
import { clientAddress, limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { contactMessages } from './tables'

async function operatorAddresses({ config }: Runtime, tx: Database) {
  if (config.contactEmail) return [config.contactEmail]
  return (await listOperators(tx)).map(({ email }) => email)
}

type Enquiry = BodyOf<'POST /api/contact'>

/** The sender gets no copy: their address is unproven, so the form could be used to mail a stranger. */
export async function contactOperator(runtime: Runtime, request: Request, enquiry: Enquiry) {
  const { name, email, message } = enquiry
  await limitRate(runtime, 'contact', clientAddress(runtime.config, request))
  await requireCaptcha(runtime, 'contact', enquiry.captcha_token)

  return runtime.db.transaction(async (tx) => {
    await tx.insert(contactMessages).values({ name, email, message, createdAt: runtime.clock.now() })
    for (const address of await operatorAddresses(runtime, tx)) {
      await queueMail(runtime, tx, address, {
        subject: `Contact form: ${name}`,
        paragraphs: [`${name} gave the address ${email}, which has not been verified, and wrote:`, message],
      })
    }
  })
}
