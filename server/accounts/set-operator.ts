import { and, eq, isNotNull } from 'drizzle-orm'
import { normaliseEmail } from '@/lib/accounts/account-rules'
import type { Database } from '@/server/platform/database/database'
import { members } from './tables'

/**
 * Anyone can sign up with any address, so the role goes only to the account that has proven it, and is taken from
 * every account that gives it. Gives nothing back when there is no such account.
 */
export async function setOperator(db: Database, email: string, isOperator: boolean) {
  const [member] = await db
    .update(members)
    .set({ isOperator })
    .where(
      and(
        eq(members.email, normaliseEmail(email)),
        isOperator ? isNotNull(members.emailVerifiedAt) : undefined,
      ),
    )
    .returning()
  return member
}
