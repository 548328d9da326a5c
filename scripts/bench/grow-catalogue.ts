import { sql } from 'drizzle-orm'
import { addDays, eachDay, todayIn } from '@/lib/calendar/day'
import { addMs, HOUR_MS } from '@/lib/calendar/durations'
import { slugify } from '@/lib/text/slug'
import { members } from '@/server/accounts/tables'
import { blockedDays } from '@/server/availability/tables'
import type { Listing } from '@/server/listings/listing'
import { rememberWords } from '@/server/listings/remember-words'
import { listingPhotos, listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { addOrders, DAYS_AHEAD } from './add-orders'
import { createChance, type Chance } from './chance'
import { planListings } from './plan-listings'

const BATCH_SIZE = 500
const LISTINGS_PER_OWNER = 8
const SHARE_RENTED = 0.5
const SHARE_WITH_BLOCKED_DAYS = 0.25
const HOURS_IN_TWO_YEARS = 17_520

async function addMembers(db: Database, from: number) {
  const now = new Date()
  const people = Array.from({ length: Math.ceil(BATCH_SIZE / LISTINGS_PER_OWNER) }, (_, index) => ({
    slug: `owner-${from + index}`,
    email: `owner-${from + index}@example.com`,
    ...{ firstName: 'Bench', lastName: 'Owner', createdAt: now, signUpCompletedAt: now },
    ...{ emailVerifiedAt: now, identityVerifiedAt: now },
  }))
  const added = await db.insert(members).values(people).returning({ id: members.id })
  return added.map(({ id }) => id)
}

function daysAway(chance: Chance, { id: listingId, timeZone }: Listing) {
  const start = addDays(todayIn(timeZone, new Date()), chance.between(0, DAYS_AHEAD))
  const days = eachDay({ start, end: addDays(start, chance.between(0, 6)) })
  return days.map((day) => ({ listingId, day, source: 'owner' as const }))
}

/** Adds public listings, with owners, orders and blocked days, to a seeded demo until it has `size`. */
export async function growCatalogue(runtime: Runtime, size: number) {
  const { db } = runtime
  const nextListing = await planListings(runtime, createChance(size))
  const chance = createChance(size + 1)

  for (let count = await db.$count(listings); count < size; count += BATCH_SIZE) {
    const ownerIds = await addMembers(db, count)
    const planned = Array.from({ length: Math.min(BATCH_SIZE, size - count) }, nextListing)
    const rows = planned.map(({ fields }, index) => ({
      ...fields,
      slug: `${slugify(fields.name)}-b${count + index}`,
      ownerId: chance.pickEarly(ownerIds),
      publishedAt: addMs(new Date(), -chance.between(1, HOURS_IN_TWO_YEARS) * HOUR_MS),
    }))
    const added = await db.insert(listings).values(rows).returning()
    await rememberWords(
      db,
      added.map(({ id }) => id),
    )

    const photos = added.flatMap(({ id: listingId }, index) =>
      (planned[index]?.photos ?? []).map((photo) => ({ ...photo, listingId })),
    )
    await db.insert(listingPhotos).values(photos)
    const away = added.filter(() => chance.happens(SHARE_WITH_BLOCKED_DAYS))
    await db.insert(blockedDays).values(away.flatMap((listing) => daysAway(chance, listing)))
    const rented = added.filter(() => chance.happens(SHARE_RENTED))
    await addOrders(db, chance, rented, ownerIds)
  }
  await db.execute(sql`vacuum analyze`)
}
