import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { sql } from 'drizzle-orm'
import { foldPlaceName } from '@/lib/text/fold-place-name'
import type { Runtime } from '@/server/platform/runtime'
import { prominenceOf } from './prominence'
import { suburbs } from './tables'

/** An entry of dist/data/suburbs.json. */
export type SuburbRecord = Omit<typeof suburbs.$inferSelect, 'id' | 'foldedName' | 'prominence'>

const withSearchColumns = (suburb: SuburbRecord) => ({
  ...suburb,
  foldedName: foldPlaceName(suburb.name),
  prominence: prominenceOf(suburb),
})

/** Fills the table if it is empty. One JSON parameter is many times faster than a list of values. */
export async function loadSuburbs({ db, packageRoot }: Runtime) {
  const [loaded] = await db.select({ id: suburbs.id }).from(suburbs).limit(1)
  if (loaded) return

  const file = await readFile(join(packageRoot, 'dist/data/suburbs.json'), 'utf8')
  const rows = (JSON.parse(file) as SuburbRecord[]).map(withSearchColumns)
  await db.execute(sql`
    insert into ${suburbs} (name, folded_name, state, post_code, lat, long, time_zone, names_its_area, prominence)
    select * from json_to_recordset(${JSON.stringify(rows)}::text::json) as suburb(
      name text, "foldedName" text, state text, "postCode" text, lat float8, long float8,
      "timeZone" text, "namesItsArea" boolean, prominence integer
    )`)
  await db.execute(sql`analyze ${suburbs}`)
}
