import { and, eq, getTableColumns, gt } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { invalid } from '@/server/platform/http/refusal'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { findHolder, proveAddress } from './email-addresses'
import { startLogin } from './logins'
import { updateMember, type Member } from './member'
import { replacePassword } from './replace-password'
import { digest } from './secrets'
import { mayLogIn, members, passwordResets, socialIdentities } from './tables'
import { visitorOf } from './visitor'

const deadLink = () => invalid('token', 'This link has expired or has already been used. Ask for a new one')

const accountOf = ({ clock }: Runtime, db: Database, token: string) =>
  db
    .select(getTableColumns(members))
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
  const [account] = await accountOf(runtime, runtime.db, token)
  return account?.email ?? null
}

/** Removes what later features hold for whoever set up the account. */
type CutTies = (tx: Database, memberId: number) => Promise<void>

/** Whoever set up an account without proving its address may be a stranger, who must neither enter nor hear of it. */
async function handToReader({ clock }: Runtime, tx: Database, { id, email }: Member, cutTies: CutTies) {
  await tx.delete(socialIdentities).where(eq(socialIdentities.memberId, id))
  await cutTies(tx, id)
  const member = await updateMember(tx, id, { phoneVerifiedAt: null })
  return (await findHolder(tx, email)) ? member : proveAddress(tx, id, email, clock.now())
}

export async function resetPassword(
  runtime: Runtime,
  request: Request,
  { token, password }: { token: string; password: string },
  cutTies: CutTies,
) {
  const { address, device } = visitorOf(runtime, request)
  await limitRate(runtime, 'reset', address)

  const member = await runtime.db.transaction(async (tx) => {
    const [account] = await accountOf(runtime, tx, token).for('no key update', { of: members })
    if (!account) throw deadLink()
    // A reset that held the lock first has taken the link with it.
    const used = await tx
      .delete(passwordResets)
      .where(eq(passwordResets.tokenHash, digest(token)))
      .returning()
    if (used.length === 0) throw deadLink()

    const own = account.emailVerifiedAt ? account : await handToReader(runtime, tx, account, cutTies)
    return replacePassword(runtime, tx, own, { password })
  })
  return startLogin(runtime, member, true, device)
}
