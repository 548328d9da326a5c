import { sql } from 'drizzle-orm'
import type { Database } from '../../platform/database/database'
import { readArchive } from './archive'
import { listColumns, listForeignKeys, nameOf } from './catalogue'
import { batchSchema, jsonOf, LAYOUT, type Batch, type End } from './layout'

async function insertBatch(tx: Database, batch: Batch) {
  const columns = (await listColumns(tx, batch)).filter(({ name }) => batch.columns.includes(name))
  const names = columns.map(({ name }) => sql.identifier(name))
  // Only the target's own catalogue is written into the statement; the archive supplies values.
  const values = columns.map(({ name, type }) =>
    sql.raw(`(saved ->> ${batch.columns.indexOf(name)})::${type}`),
  )
  await tx.execute(sql`
    insert into ${nameOf(batch)} (${sql.join(names, sql`, `)}) overriding system value
    select ${sql.join(values, sql`, `)} from json_array_elements(${JSON.stringify(batch.rows)}::text::json) as saved`)
}

/** Foreign keys are put back after the rows, which checks them all and lets tables come in any order. */
export async function restoreRows(tx: Database, file: string, sequences: End['sequences']) {
  const foreignKeys = await listForeignKeys(tx)
  for (const { table, name } of foreignKeys) {
    await tx.execute(sql`alter table ${sql.raw(table)} drop constraint ${sql.identifier(name)}`)
  }
  for await (const entry of readArchive(file)) {
    if (entry.path.startsWith(LAYOUT.files)) break
    if (entry.path.startsWith(LAYOUT.rows)) await insertBatch(tx, batchSchema.parse(jsonOf(entry)))
  }
  for (const { table, name, definition } of foreignKeys) {
    await tx.execute(
      sql`alter table ${sql.raw(table)} add constraint ${sql.identifier(name)} ${sql.raw(definition)}`,
    )
  }
  for (const { name, value } of sequences) {
    await tx.execute(sql`select setval(format('public.%I', ${name}::text), ${value}::text::bigint)`)
  }
}
