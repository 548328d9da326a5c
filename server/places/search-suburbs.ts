import { and, desc, eq, like, or, sql } from 'drizzle-orm'
import type { SuburbPrediction } from '@/lib/api/contracts/places'
import type { Database } from '@/server/platform/database/database'
import { readPlace, type Reading } from './read-place'
import { suburbInAddress } from './suburb-in-address'
import { suburbs } from './tables'

const MOST_PREDICTIONS = 10

// None of these uses LIKE, so `%` and `_` are text like any other.
const isNamed = (name: string) => eq(suburbs.foldedName, name)
const startsWith = (name: string) => sql`starts_with(${suburbs.foldedName}, ${name})`
const hasWordStarting = (name: string) => sql`strpos(' ' || ${suburbs.foldedName}, ${` ${name}`}) > 0`

const inAnyReading = (readings: Reading[], matches: typeof isNamed) =>
  or(...readings.map(({ name, state }) => and(matches(name), state ? eq(suburbs.state, state) : undefined)))

/** Whole names come first, then names that start with the text, then names with a word that does. */
async function matchSuburbs(db: Database, typed: string): Promise<SuburbPrediction[]> {
  const { postCode, readings } = readPlace(typed)
  const withoutState = readings.filter(({ state }) => !state)
  if (withoutState.length === 0) return []

  const found = await db
    .select()
    .from(suburbs)
    .where(
      and(
        postCode ? like(suburbs.postCode, `${postCode}%`) : undefined,
        inAnyReading(readings, hasWordStarting),
      ),
    )
    .orderBy(
      sql`(${inAnyReading(readings, isNamed)}) desc`,
      sql`(${inAnyReading(withoutState, startsWith)}) desc`,
      sql`(${inAnyReading(readings, startsWith)}) desc`,
      desc(suburbs.namesItsArea),
      desc(suburbs.prominence),
      suburbs.foldedName,
      suburbs.postCode,
    )
    .limit(MOST_PREDICTIONS)

  return found.map(({ name, state, postCode: pcode, lat, long }) => ({
    name: `${pcode} ${name} ${state}`,
    suburb: name,
    state,
    pcode,
    lat,
    long,
  }))
}

/** Text that names no suburb as it stands may be a whole address, pasted or filled in by the browser. */
export async function searchSuburbs(db: Database, typed: string): Promise<SuburbPrediction[]> {
  const found = await matchSuburbs(db, typed)
  const suburb = suburbInAddress(typed)
  return found.length > 0 || suburb === typed ? found : matchSuburbs(db, suburb)
}
