import { and, eq, sql } from 'drizzle-orm'
import { countDays, todayIn, type DayRange } from '@/lib/calendar/day'
import { priceRental } from '@/lib/pricing/price-rental'
import { isStudent, type Member } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { lockListings, type Listing } from '@/server/listings'
import { listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import { cartGroups, cartLines, checkouts } from './tables'

export interface Line {
  listing: Listing
  quantity: number
}

export interface Group {
  id: string
  renter: Member
  owner: Member
  range: DayRange
  /** In the order they were added. */
  lines: [Line, ...Line[]]
  preferences: Pick<typeof cartGroups.$inferSelect, 'pickupTime' | 'returnTime' | 'note'>
  checkout: typeof checkouts.$inferSelect | null
}

/** Any number that no other advisory lock uses. */
const CART_LOCKS = 7301

/** A renter's cart changes, checkouts and payments take turns. Take this before any listing's lock. */
export async function lockCart(tx: Database, renterId: number) {
  await tx.execute(sql`select pg_advisory_xact_lock(${CART_LOCKS}::int, ${renterId}::int)`)
}

/** Oldest first, with the listings as they are now. */
export async function readGroups(db: Database, renter: Member, onlyId?: string): Promise<Group[]> {
  const rows = await db
    .select({
      stored: cartGroups,
      quantity: cartLines.quantity,
      listing: listings,
      owner: members,
      checkout: checkouts,
    })
    .from(cartGroups)
    .innerJoin(cartLines, eq(cartLines.groupId, cartGroups.id))
    .innerJoin(listings, eq(listings.id, cartLines.listingId))
    .innerJoin(members, eq(members.id, cartGroups.ownerId))
    .leftJoin(checkouts, eq(checkouts.groupId, cartGroups.id))
    .where(and(eq(cartGroups.renterId, renter.id), onlyId ? eq(cartGroups.id, onlyId) : undefined))
    .orderBy(cartLines.id)

  const groups = new Map<string, Group>()
  for (const { stored, owner, checkout, ...line } of rows) {
    const { id, startDay: start, endDay: end, pickupTime, returnTime, note } = stored
    const preferences = { pickupTime, returnTime, note }
    const group = groups.get(id)
    if (group) group.lines.push(line)
    else groups.set(id, { id, renter, owner, checkout, preferences, range: { start, end }, lines: [line] })
  }
  return [...groups.values()]
}

export const findGroup = async (db: Database, renter: Member, id: string): Promise<Group | undefined> =>
  (await readGroups(db, renter, id))[0]

/** The caller has locked the cart. The group is read again because an owner may have edited meanwhile. */
export async function findGroupAndLockListings(tx: Database, renter: Member, id: string) {
  const group = await findGroup(tx, renter, id)
  if (!group) return undefined
  await lockListings(tx, listingIdsOf(group))
  return findGroup(tx, renter, id)
}

export const listingIdsOf = ({ lines }: Group) => lines.map(({ listing }) => listing.id)

/** The group as availability knows it. */
export const unitsOf = ({ lines, range }: Group) => ({
  range,
  lines: lines.map(({ listing, quantity }) => ({ listingId: listing.id, quantity })),
})

export const timeZoneOf = ({ lines }: Group) => lines[0].listing.timeZone

export const calendarRulesOf = (group: Group, now: Date) => ({
  today: todayIn(timeZoneOf(group), now),
  restrictions: [...new Set(group.lines.flatMap(({ listing }) => listing.restrictions))],
})

/** The rates besides the lines' own. An order freezes them, to price a change of dates. */
export const ratesOf = ({ renter, owner, lines }: Group, now: Date) => ({
  studentPercent: isStudent(renter, now) ? owner.studentDiscountPercent : 0,
  chargeEveryDay: lines.every(({ listing }) => listing.chargeEveryDay),
})

export const priceGroup = (group: Group, now: Date) =>
  priceRental({
    ...ratesOf(group, now),
    days: countDays(group.range),
    lines: group.lines.map(({ listing: { price, deposit }, quantity }) => ({ price, deposit, quantity })),
  })
