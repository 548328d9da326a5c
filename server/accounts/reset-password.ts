import { and, eq, gt } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { invalid } from '@/server/platform/http/refusal'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { startLogin } from './logins'
import { updateMember } from './member'
import { replacePassword } from './replace-password'
import { digest, hashPassword } from './secrets'
import { mayLogIn, members, passwordResets, socialIdentities } from './tables'
import { visitorOf } from './visitor'

const deadLink = () => invalid('token', 'This link has expired or has already been used. Ask for a new one')

const holderOf = ({ clock }: Runtime, db: Database, token: string) =>
  db
    .select({ id: members.id, email: members.email })
    .from(members)
    .innerJoin(
      passwordResets,
      and(eq(passwordResets.memberId, members.id), eq(passwordResets.email, members.email)),
    )
    .where(
      and(
        eq(passwordResets.tokenHash, digest(token)),
        gt(passwordResets.expiresAt, clock.realNow()),
        mayLogIn,
      ),
    )

/** The address that a live link was sent to. Looking does not use it up, since mail scanners open links too. */
export async function findResetAddress(runtime: Runtime, token: string) {
  const [holder] = await holderOf(runtime, runtime.db, token)
  return holder?.email ?? null
}

export async function resetPassword(
  runtime: Runtime,
  request: Request,
  { token, password }: { token: string; password: string },
) {
  const { address, device } = visitorOf(runtime, request)
  await limitRate(runtime, 'reset', address)
  const passwordHash = await hashPassword(password)

  const member = await runtime.db.transaction(async (tx) => {
    const [holder] = await holderOf(runtime, tx, token).for('no key update', { of: members })
    if (!holder) throw deadLink()
    // A reset that held the lock first has taken the link with it.
    const used = await tx
      .delete(passwordResets)
      .where(eq(passwordResets.tokenHash, digest(token)))
      .returning()
    if (used.length === 0) throw deadLink()

    const changed = await replacePassword(runtime, tx, holder.id, { passwordHash })
    if (changed.emailVerifiedAt) return changed
    // This is the first proof of the address, so a provider's login made with it may be a stranger's.
    await tx.delete(socialIdentities).where(eq(socialIdentities.memberId, holder.id))
    return updateMember(tx, holder.id, { emailVerifiedAt: runtime.clock.now() })
  })
  return startLogin(runtime, member, true, device)
}
