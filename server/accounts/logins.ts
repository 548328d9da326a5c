import { and, eq, gt, lte } from 'drizzle-orm'
import type { Login } from '@/lib/api/contracts/accounts'
import { addMs, SECOND_MS } from '@/lib/durations'
import { IDLE_LOGIN_MS, REMEMBERED_LOGIN_MS } from '@/lib/session/lifetimes'
import type { Runtime } from '@/server/platform/runtime'
import type { Member } from './member'
import { presentProfile } from './present-member'
import { digest, newToken } from './secrets'
import { logins, members } from './tables'

/** A page makes several calls at once; one write serves them all. */
const SLIDE_AT_MOST_EVERY_MS = 5 * SECOND_MS

export async function startLogin(
  { db, clock }: Runtime,
  member: Member,
  isRemembered = true,
): Promise<Login> {
  const token = newToken()
  const now = clock.realNow()

  await db.delete(logins).where(and(eq(logins.memberId, member.id), lte(logins.expiresAt, now)))
  await db.insert(logins).values({
    memberId: member.id,
    tokenHash: digest(token),
    isRemembered,
    createdAt: now,
    expiresAt: addMs(now, isRemembered ? REMEMBERED_LOGIN_MS : IDLE_LOGIN_MS),
  })
  return { access_token: token, profile: presentProfile(member, clock.now()) }
}

/** Finds who holds a token. Using a login that is not remembered gives it another ten minutes. */
export async function authenticate({ db, clock }: Runtime, token: string) {
  const now = clock.realNow()
  const [found] = await db
    .select({ login: logins, member: members })
    .from(logins)
    .innerJoin(members, eq(members.id, logins.memberId))
    .where(and(eq(logins.tokenHash, digest(token)), gt(logins.expiresAt, now)))
  if (!found) return null

  const { login, member } = found
  const slidTo = addMs(now, IDLE_LOGIN_MS)
  if (!login.isRemembered && slidTo > addMs(login.expiresAt, SLIDE_AT_MOST_EVERY_MS)) {
    await db.update(logins).set({ expiresAt: slidTo }).where(eq(logins.id, login.id))
  }
  return { member, loginId: login.id }
}

export async function endLogin({ db }: Runtime, loginId: number) {
  await db.delete(logins).where(eq(logins.id, loginId))
}
