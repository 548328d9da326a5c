import { conflict } from '@/server/platform/http/refusal'
import { queueMail } from '@/server/platform/mail/queue-mail'
import { clientAddress, limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { findHolder, proveAddress } from './email-addresses'
import { incorrectCode, issueCode, redeemCode } from './codes'
import type { Member } from './member'
import { presentProfile } from './present-member'
import { codeMail } from './send-code'
import { offerWayIn } from './send-way-in'

/** An address with a holder gets their way in instead of the code, by the same steps: a code stored and a job queued. */
export async function sendEmailCode(runtime: Runtime, request: Request, member: Member) {
  const { id, email } = member
  if (member.emailVerifiedAt) throw conflict('Your e-mail address is already verified')
  await limitRate(runtime, 'code', id)
  // In this order, a stranger who is already refused adds nothing to the count that the address's reader shares.
  await limitRate(runtime, 'code', `${email} ${clientAddress(runtime.config, request)}`)
  await limitRate(runtime, 'codeByEmail', email)

  await runtime.db.transaction(async (tx) => {
    const code = await issueCode(runtime, tx, { memberId: id, purpose: 'email' }, email)
    if (await findHolder(tx, email)) await offerWayIn(runtime, tx, email, id)
    else await queueMail(runtime, tx, email, codeMail('Verify your e-mail address', code))
  })
}

export async function verifyEmail(runtime: Runtime, member: Member, code: string) {
  const proven = await redeemCode(runtime, { memberId: member.id, purpose: 'email' }, code)
  if (proven !== member.email) throw incorrectCode()
  const now = runtime.clock.now()
  return { profile: presentProfile(await proveAddress(runtime.db, member.id, member.email, now), now) }
}
