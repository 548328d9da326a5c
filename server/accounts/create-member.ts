import { sql } from 'drizzle-orm'
import type { Runtime } from '@/server/platform/runtime'
import { findMemberByEmail, type Member } from './member'
import { memberSlug } from './member-slug'
import { hashPassword } from './secrets'
import { members } from './tables'

type NewMember = Partial<Omit<Member, 'id' | 'slug' | 'passwordHash'>> & { email: string; password?: string }

/** Gives nothing back when the address already has an account. */
export async function createMember({ db, clock }: Runtime, { password, ...details }: NewMember) {
  if (await findMemberByEmail(db, details.email)) return undefined
  const [member] = await db
    .insert(members)
    .values({
      slug: memberSlug(details.firstName ?? ''),
      passwordHash: password ? await hashPassword(password) : null,
      createdAt: clock.now(),
      ...details,
    })
    .onConflictDoNothing({ target: members.email, where: sql`email_verified_at is not null` })
    .returning()
  return member
}
