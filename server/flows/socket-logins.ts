import { and, eq, gt, sql, type SQL } from 'drizzle-orm'
import { logins, mayLogIn, members } from '@/server/accounts/tables'
import { requestScope } from '@/server/platform/database/request-scope'
import type { SocketLogins } from '@/server/platform/realtime/answer-frame'
import type { Runtime } from '@/server/platform/runtime'

/** A login's secret is its token's hash: random, made once, and in the database that every instance shares. */
export function socketLogins({ db, clock }: Runtime): SocketLogins {
  const living = (condition: SQL) =>
    db
      .select({ id: logins.id, secret: logins.tokenHash })
      .from(logins)
      .innerJoin(members, eq(members.id, logins.memberId))
      .where(and(condition, gt(logins.expiresAt, clock.realNow()), mayLogIn))

  return {
    // After a restart every browser subscribes at once, and must not take the connections of jobs.
    ofMember: (memberId) => requestScope.run({}, () => living(eq(logins.memberId, memberId)).execute()),
    async among(loginIds) {
      const found = await living(sql`${logins.id} = any(${sql.param(loginIds)}::integer[])`)
      return new Set(found.map(({ id }) => id))
    },
  }
}
