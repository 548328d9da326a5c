import { and, between, eq, sql } from 'drizzle-orm'
import type { Location } from '@/lib/api/fields'
import type { Point } from '@/lib/places/distance'
import type { Database } from '@/server/platform/database/database'
import { suburbs } from './tables'

/** About 100 km. Further than that from any suburb's centre, a point is at sea or overseas. */
const REACH_DEGREES = 1

/** The suburb whose centre is nearest. */
export async function reverseGeocode(db: Database, { lat, long }: Point): Promise<Location | null> {
  const eastWestScale = Math.cos((lat * Math.PI) / 180)
  const [nearest] = await db
    .select()
    .from(suburbs)
    .where(
      and(
        eq(suburbs.namesItsArea, true),
        between(suburbs.lat, lat - REACH_DEGREES, lat + REACH_DEGREES),
        between(suburbs.long, long - REACH_DEGREES, long + REACH_DEGREES),
      ),
    )
    .orderBy(
      sql`(${suburbs.lat} - ${lat}) ^ 2 + ((${suburbs.long} - ${long}) * ${eastWestScale}) ^ 2`,
      suburbs.id,
    )
    .limit(1)
  if (!nearest) return null

  const { name, postCode } = nearest
  return {
    suburb: name,
    post_code: postCode,
    address: `${name} ${postCode}`,
    coords: { lat: nearest.lat, long: nearest.long },
  }
}
