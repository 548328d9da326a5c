import { eq } from 'drizzle-orm'
import { addDays, eachDay, todayIn, toWireDay, type Day } from '@/lib/calendar/day'
import type { Member } from '@/server/accounts'
import { createListing } from '@/server/flows/create-listing'
import { publishListings } from '@/server/listings'
import { categories } from '@/server/listings/tables'
import { requireSuburb } from '@/server/places'
import { onlyRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'
import type { DemoListing } from '../catalogue'
import { storePicture } from '../store-picture'
import { beforeTheHistory } from './before-the-history'
import { recordStep, STEPS } from './steps'

/** One listing in four is away for a few days, some time in the next month but not in the next few days. */
const AWAY = { oneIn: 4, days: 3, soonestInDays: 5, spreadDays: 21 }

interface PlannedListing {
  entry: DemoListing
  /** In the catalogue. */
  position: number
  owner: Member
}

export async function withPhotos(runtime: Runtime, planned: PlannedListing) {
  const { entry, owner } = planned
  const photos = await Promise.all(entry.pictures.map((picture) => storePicture(runtime, owner, picture)))
  return { ...planned, photos }
}

function daysAway(position: number, today: Day) {
  if (position % AWAY.oneIn !== 0) return []
  const start = addDays(today, AWAY.soonestInDays + (position % AWAY.spreadDays))
  return eachDay({ start, end: addDays(start, AWAY.days - 1) }).map(toWireDay)
}

/** The listing and the record of it are one transaction, so an interruption leaves both or neither. */
export async function seedListing(
  runtime: Runtime,
  { entry, position, owner, photos }: PlannedListing & { photos: string[] },
) {
  const place = { suburb: entry.suburb, post_code: entry.postCode }
  const { lat, long, timeZone } = await requireSuburb(runtime.db, place)
  const category = onlyRow(
    await runtime.db.select().from(categories).where(eq(categories.slug, entry.categorySlug)),
  )
  const fields = {
    ...entry.fields,
    category_id: category.id,
    photos,
    location: { ...place, coords: { lat, long } },
    blocked_days: daysAway(position, todayIn(timeZone, runtime.clock.now())),
  }

  await runtime.db.transaction(async (tx) => {
    const withinTransaction = { ...beforeTheHistory(runtime), db: tx }
    const id = await createListing(withinTransaction, owner, { type: entry.type, fields })
    const { errors } = await publishListings(withinTransaction, owner, [id])
    if (errors[id]) throw new Error(`The demo listing "${fields.name}" was refused: ${errors[id].join('; ')}`)
    await recordStep(tx, STEPS.listing(position))
  })
}
