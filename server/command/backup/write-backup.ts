import { rename, rm } from 'node:fs/promises'
import { sql } from 'drizzle-orm'
import type { Database } from '../../platform/database/database'
import type { Storage } from '../../platform/storage/storage'
import { appliedMigrations } from '../migrations'
import { writeArchive, type Entry } from './archive'
import { JOBS, listColumns, listSequences, listTables, nameOf, type Table } from './catalogue'
import { jsonEntry, LAYOUT, type Batch } from './layout'
import { openSnapshot } from './open-snapshot'

const ROWS_PER_BATCH = 1000

async function* batchesOf(tx: Database, table: Table): AsyncGenerator<Batch> {
  const columns = (await listColumns(tx, table)).map(({ name }) => name)
  if (columns.length === 0) return

  const values = sql.join(
    columns.map((name) => sql`${sql.identifier(name)}::text`),
    sql`, `,
  )
  const wanted = table === JOBS ? sql`state <> 'completed'` : sql`true`
  await tx.execute(
    sql`declare batch no scroll cursor for select to_json(array[${values}]) as row from ${nameOf(table)} where ${wanted}`,
  )
  for (;;) {
    const { rows } = await tx.execute<{ row: (string | null)[] }>(
      sql.raw(`fetch ${ROWS_PER_BATCH} from batch`),
    )
    if (rows.length === 0) break
    yield { ...table, columns, rows: rows.map(({ row }) => row) }
  }
  await tx.execute(sql`close batch`)
}

/**
 * The tables are read in one snapshot, so a site on PostgreSQL may keep running. The files are read after it,
 * and so include every one that its rows name.
 */
export async function writeBackup(db: Database, storage: Storage, file: string) {
  const counts = { rows: 0, files: 0 }
  const snapshot = openSnapshot(db)

  async function* entries(): AsyncGenerator<Entry> {
    const tx = await snapshot.tx
    const migrations = await appliedMigrations(tx)
    yield jsonEntry(LAYOUT.manifest, { format: 1, takenAt: new Date().toISOString(), migrations })

    for (const table of [...(await listTables(tx)), JOBS]) {
      for await (const batch of batchesOf(tx, table)) {
        yield jsonEntry(`${LAYOUT.rows}${table.schema}.${table.table}/${counts.rows}.json`, batch)
        counts.rows += batch.rows.length
      }
    }
    const sequences = await listSequences(tx)
    await snapshot.close()

    for await (const key of storage.keys()) {
      const bytes = await storage.get(key)
      if (!bytes) continue
      yield { path: LAYOUT.files + key, bytes }
      counts.files += 1
    }
    yield jsonEntry(LAYOUT.end, { ...counts, sequences })
  }

  // Whatever has the backup's name is whole.
  const partial = `${file}.partial`
  try {
    await writeArchive(partial, entries())
    await rename(partial, file)
    return counts
  } finally {
    await rm(partial, { force: true }).catch(() => undefined)
    await snapshot.close()
  }
}
