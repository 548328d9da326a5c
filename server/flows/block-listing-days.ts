import { fromWireDay, todayIn } from '@/lib/calendar/day'
import { LIMITS } from '@/lib/site/limits'
import { groupDigits } from '@/lib/text/group-digits'
import type { Member } from '@/server/accounts'
import { blockDays, findListingClashes, ownerBlockedDays } from '@/server/availability'
import { lockOwnListings, markChanged } from '@/server/listings'
import { invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'

const TOO_MANY = `A listing can have at most ${groupDigits(LIMITS.blockedDays)} blocked dates`

/** Adds to the days that each listing already has blocked, and gives the orders that now clash. */
export const blockListingDays = (
  { db, clock }: Runtime,
  owner: Member,
  { ids, days }: { ids: number[]; days: string[] },
) =>
  db.transaction(async (tx) => {
    const now = clock.now()
    for (const { id, timeZone } of await lockOwnListings(tx, owner.id, ids)) {
      const today = todayIn(timeZone, now)
      const upcoming = days.map(fromWireDay).filter((day) => day >= today)
      await blockDays(tx, id, upcoming)
      if ((await ownerBlockedDays(tx, id, today)).length > LIMITS.blockedDays) throw invalid('days', TOO_MANY)
    }
    await markChanged(tx, ids, now)
    return { clashes: await findListingClashes(tx, ids, now) }
  })
