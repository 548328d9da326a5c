import { insertRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'
import type { Member } from './member'
import { memberSlug } from './member-slug'
import { hashForAccount } from './passwords'
import { members } from './tables'

type NewMember = Partial<Omit<Member, 'id' | 'slug' | 'passwordHash'>> & { email: string; password?: string }

/** An address that comes proven must have no holder. One that does not may be anybody's. */
export const createMember = ({ db, clock }: Runtime, { password, ...details }: NewMember): Promise<Member> =>
  db.transaction(async (tx) => {
    const passwordHash = password ? await hashForAccount(tx, details, password) : null
    const made = { slug: memberSlug(details.firstName ?? ''), passwordHash, createdAt: clock.now() }
    return insertRow(tx, members, { ...made, ...details })
  })
