import { eq } from 'drizzle-orm'
import { invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { mailMember, proveAddress } from './email-addresses'
import { redeemCode } from './codes'
import { contactChangedMail } from './contact-changed-mail'
import type { Member } from './member'
import { requireSamePassword } from './passwords'
import { presentProfile } from './present-member'
import { requirePassword } from './require-password'
import { mailCode } from './send-code'
import { passwordResets } from './tables'

export async function startEmailChange(
  runtime: Runtime,
  member: Member,
  { email, password }: { email: string; password: string },
) {
  await requirePassword(runtime, member, password)
  if (email === member.email) throw invalid('email', 'This is already your e-mail address')
  await mailCode(
    runtime,
    { memberId: member.id, purpose: 'new-email' },
    email,
    'Verify your new e-mail address',
  )
}

/** That the address is taken is told only now, to someone who has proven that they read it. */
export async function confirmEmailChange(runtime: Runtime, member: Member, code: string) {
  const email = await redeemCode(runtime, { memberId: member.id, purpose: 'new-email' }, code)
  const now = runtime.clock.now()

  const changed = await runtime.db.transaction(async (tx) => {
    await requireSamePassword(tx, member)
    // Whoever reads the old address must keep no way in.
    await tx.delete(passwordResets).where(eq(passwordResets.memberId, member.id))
    await mailMember(runtime, tx, member, contactChangedMail(runtime, 'e-mail address', email))
    return proveAddress(tx, member.id, email, now)
  })
  return { profile: presentProfile(changed, now) }
}
