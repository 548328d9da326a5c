import { eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { refusal } from '@/server/platform/http/refusal'
import { accountsAt, lockAddress } from './email-addresses'
import type { Member } from './member'
import { hashPassword, isRightPassword, matchingHashes } from './secrets'
import { members } from './tables'

const unprovenHashes = (accounts: Member[]) =>
  accounts.flatMap(({ emailVerifiedAt, passwordHash }) =>
    !emailVerifiedAt && passwordHash ? [passwordHash] : [],
  )

/**
 * Accounts that give one address without proving it share a salt. One hashing then checks a password against them
 * all, so the time that a login takes does not count them. Store the hash before `tx` ends.
 */
export async function hashForAccount(
  tx: Database,
  { email, emailVerifiedAt }: Pick<Member, 'email'> & Partial<Member>,
  password: string,
) {
  if (emailVerifiedAt) return hashPassword(password)
  await lockAddress(tx, email)
  return hashPassword(password, unprovenHashes(await accountsAt(tx, email))[0])
}

/** The first account at the address that has this password. It hashes twice, whatever accounts there are. */
export async function findByPassword(db: Database, email: string, password: string) {
  const accounts = await accountsAt(db, email)
  const holder = accounts.find(({ emailVerifiedAt }) => emailVerifiedAt)
  const opensHolder = await isRightPassword(password, holder?.passwordHash)
  const matches = await matchingHashes(password, unprovenHashes(accounts))
  return opensHolder
    ? holder
    : accounts.find(({ passwordHash }) => passwordHash && matches.includes(passwordHash))
}

/** Locks the member for a step that was allowed a moment ago, and refuses it if a new password has come between. */
export async function requireSamePassword(tx: Database, { id, passwordHash }: Member) {
  const [current] = await tx.select().from(members).where(eq(members.id, id)).for('no key update')
  if (current?.passwordHash !== passwordHash) throw refusal(401, 'Your password has changed. Log in again')
}
