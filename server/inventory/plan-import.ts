import type { Runtime } from '@/server/platform/runtime'
import { loadCategoryNames } from './category-names'
import { mapInSlices } from './in-slices'
import { loadOwnGear } from './load-own-gear'
import { matchRows } from './match-rows'
import { loadPlaceNames } from './place-names'
import { planRow } from './plan-row'
import { readSheet } from './sheet/read-sheet'

/** Says what each row of a sheet would do, and writes nothing. The preview and the import both start here. */
export async function planImport({ db, packageRoot }: Runtime, ownerId: number, bytes: Buffer) {
  const { rows, ignoredColumns } = await readSheet(packageRoot, bytes)
  const matched = await matchRows(rows, await loadOwnGear(db, ownerId))
  const located = matched.map(({ cells, target }) => ({ suburb: target?.gear.location?.suburb, ...cells }))
  const names = { categories: await loadCategoryNames(db), places: await loadPlaceNames(db, located) }
  return { rows: await mapInSlices(matched, (row) => planRow(row, names)), ignored_columns: ignoredColumns }
}
