import { and, desc, eq, gt, sql } from 'drizzle-orm'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { endLogin, endLogins } from './end-logins'
import { logins } from './tables'

const PAGE_SIZE = 10

export async function listDevices({ db, clock }: Runtime, memberId: number, loginId: number, page: number) {
  const isLive = and(eq(logins.memberId, memberId), gt(logins.expiresAt, clock.realNow()))
  const rows = await db
    .select()
    .from(logins)
    .where(isLive)
    .orderBy(
      desc(eq(logins.id, loginId)),
      desc(sql`coalesce(${logins.lastUsedAt}, ${logins.createdAt})`),
      desc(logins.id),
    )
    .limit(PAGE_SIZE)
    .offset(offsetOf(page, PAGE_SIZE))

  const devices = rows.map((login) => ({
    id: login.id,
    name: login.device,
    is_current: login.id === loginId,
    logged_in_at: login.createdAt.toISOString(),
    last_used_at: (login.lastUsedAt ?? login.createdAt).toISOString(),
  }))
  return pageOf(devices, await db.$count(logins, isLive), page, PAGE_SIZE)
}

export async function signOutDevice(runtime: Runtime, memberId: number, loginId: number) {
  if (!(await endLogin(runtime, memberId, loginId))) throw notFound('This device')
}

export const signOutOtherDevices = (runtime: Runtime, memberId: number, loginId: number) =>
  runtime.db.transaction((tx) => endLogins(runtime, tx, memberId, { except: loginId }))
