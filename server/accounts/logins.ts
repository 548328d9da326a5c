import { and, eq, gt, lte } from 'drizzle-orm'
import { IDLE_LOGIN_MS, REMEMBERED_LOGIN_MS } from '@/lib/accounts/lifetimes'
import type { Login } from '@/lib/api/contracts/accounts'
import { addMs, MINUTE_MS, SECOND_MS } from '@/lib/calendar/durations'
import { refusal } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import type { Member } from './member'
import { requireSamePassword } from './passwords'
import { presentProfile } from './present-member'
import { digest, newToken } from './secrets'
import { logins, mayLogIn, members } from './tables'

/** A page makes several calls at once; one write serves them all. */
const SLIDE_AT_MOST_EVERY_MS = 5 * SECOND_MS
const NOTE_USE_AT_MOST_EVERY_MS = 5 * MINUTE_MS

/** Every way in ends here, so none can admit a suspended or closed account. */
export async function startLogin(
  { db, clock }: Runtime,
  member: Member,
  isRemembered = true,
  device: string | null = null,
): Promise<Login> {
  if (member.closedAt) throw refusal(401, 'This account has been closed')
  if (member.suspendedAt) {
    throw refusal(403, 'This account is suspended. Contact us if you think that is a mistake')
  }
  const token = newToken()
  const now = clock.realNow()

  await db.transaction(async (tx) => {
    await requireSamePassword(tx, member)
    await tx.delete(logins).where(and(eq(logins.memberId, member.id), lte(logins.expiresAt, now)))
    await tx.insert(logins).values({
      memberId: member.id,
      tokenHash: digest(token),
      isRemembered,
      device,
      createdAt: now,
      expiresAt: addMs(now, isRemembered ? REMEMBERED_LOGIN_MS : IDLE_LOGIN_MS),
    })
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
    .where(and(eq(logins.tokenHash, digest(token)), gt(logins.expiresAt, now), mayLogIn))
  if (!found) return null

  const { login, member } = found
  const slidTo = addMs(now, IDLE_LOGIN_MS)
  if (!login.isRemembered && slidTo > addMs(login.expiresAt, SLIDE_AT_MOST_EVERY_MS)) {
    await db.update(logins).set({ expiresAt: slidTo, lastUsedAt: now }).where(eq(logins.id, login.id))
  } else if (now > addMs(login.lastUsedAt ?? login.createdAt, NOTE_USE_AT_MOST_EVERY_MS)) {
    await db.update(logins).set({ lastUsedAt: now }).where(eq(logins.id, login.id))
  }
  return { member, loginId: login.id }
}
