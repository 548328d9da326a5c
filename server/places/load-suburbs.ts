import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { sql } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { foldPlaceName } from './fold-place-name'
import { prominenceOf } from './prominence'
import { suburbs } from './tables'

/** An entry of dist/data/suburbs.json. */
export type SuburbRecord = Omit<typeof suburbs.$inferSelect, 'id' | 'foldedName' | 'prominence'>

const withSearchColumns = (suburb: SuburbRecord) => ({
  ...suburb,
  foldedName: foldPlaceName(suburb.name),
  prominence: prominenceOf(suburb),
})

async function builtInSuburbs(packageRoot: string) {
  return JSON.parse(await readFile(join(packageRoot, 'dist/data/suburbs.json'), 'utf8')) as SuburbRecord[]
}

/** One JSON parameter is many times faster than a list of values. */
async function insertSuburbs(db: Database, records: SuburbRecord[]) {
  const rows = records.map(withSearchColumns)
  await db.execute(sql`
    insert into ${suburbs} (name, folded_name, state, post_code, lat, long, time_zone, names_its_area, prominence)
    select * from json_to_recordset(${JSON.stringify(rows)}::text::json) as suburb(
      name text, "foldedName" text, state text, "postCode" text, lat float8, long float8,
      "timeZone" text, "namesItsArea" boolean, prominence integer
    )`)
  await db.execute(sql`analyze ${suburbs}`)
}

/** Fills the table if it is empty. */
export async function loadSuburbs({ db, packageRoot }: Runtime) {
  const [loaded] = await db.select({ id: suburbs.id }).from(suburbs).limit(1)
  if (!loaded) await insertSuburbs(db, await builtInSuburbs(packageRoot))
}

/** Searches see the old suburbs until the new ones are all in. Gives how many there are now. */
export async function replaceSuburbs({ db, packageRoot }: Runtime, given?: SuburbRecord[]) {
  const records = given ?? (await builtInSuburbs(packageRoot))
  await db.transaction(async (tx) => {
    await tx.execute(sql`lock table ${suburbs} in exclusive mode`)
    await tx.delete(suburbs)
    await insertSuburbs(tx, records)
  })
  return records.length
}
