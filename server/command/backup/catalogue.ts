import { sql } from 'drizzle-orm'
import type { Database } from '../../platform/database/database'

export interface Table {
  schema: string
  table: string
}

export const JOBS: Table = { schema: 'pgboss', table: 'job' }

export const nameOf = ({ schema, table }: Table) => sql`${sql.identifier(schema)}.${sql.identifier(table)}`

/** Asking the database, not the code, covers every table of whichever version made it. */
export async function listTables(db: Database): Promise<Table[]> {
  const { rows } = await db.execute<{ schema: string; table: string }>(
    sql`select schemaname as schema, tablename as "table" from pg_tables where schemaname = 'public' order by 2`,
  )
  return rows
}

/** The columns that take a value, which a computed one does not. None when there is no such table. */
export async function listColumns(db: Database, { schema, table }: Table) {
  const { rows } = await db.execute<{ name: string; type: string }>(sql`
    select attname as name, format_type(atttypid, atttypmod) as type from pg_attribute
    where attrelid = to_regclass(format('%I.%I', ${schema}::text, ${table}::text))
      and attnum > 0 and not attisdropped and attgenerated = ''
    order by attnum`)
  return rows
}

export async function listSequences(db: Database) {
  const { rows } = await db.execute<{ name: string; value: string }>(sql`
    select sequencename as name, last_value::text as value from pg_sequences
    where schemaname = 'public' and last_value is not null`)
  return rows
}

export async function listForeignKeys(db: Database) {
  const { rows } = await db.execute<{ table: string; name: string; definition: string }>(sql`
    select conrelid::regclass::text as "table", conname as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`)
  return rows
}
