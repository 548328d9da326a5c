import { desc, eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { suburbs } from './tables'

const LIKELIEST_ZONE = 'Australia/Sydney'

/** A post code may straddle a border, so the suburb of that name comes first. */
export async function timeZoneOf(db: Database, home: { suburb: string | null; postCode: string | null }) {
  const [found] = await db
    .select({ timeZone: suburbs.timeZone })
    .from(suburbs)
    .where(eq(suburbs.postCode, home.postCode ?? ''))
    .orderBy(desc(eq(suburbs.name, home.suburb ?? '')), suburbs.id)
    .limit(1)
  return found?.timeZone ?? LIKELIEST_ZONE
}
