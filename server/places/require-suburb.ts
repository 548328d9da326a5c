import { eq } from 'drizzle-orm'
import { SUBURB_MESSAGE } from '@/lib/places/suburb'
import type { Database } from '@/server/platform/database/database'
import { invalid } from '@/server/platform/http/refusal'
import { readPlace } from './read-place'
import { suburbs } from './tables'

/** The table's own spelling, point and time zone for a suburb that a caller named, with or without its state. */
export async function requireSuburb(db: Database, location: { suburb: string; post_code: string }) {
  const inPostCode = await db.select().from(suburbs).where(eq(suburbs.postCode, location.post_code))
  const [suburb] = readPlace(location.suburb).readings.flatMap((reading) =>
    inPostCode.filter(
      ({ foldedName, state }) => foldedName === reading.name && state === (reading.state ?? state),
    ),
  )
  if (!suburb) throw invalid('location', SUBURB_MESSAGE)

  const { id, name, state, postCode, lat, long, timeZone } = suburb
  return { id, name, state, postCode, lat, long, timeZone }
}
