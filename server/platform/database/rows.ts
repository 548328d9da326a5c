import { and, type SQL } from 'drizzle-orm'
import type { PgInsertValue, PgTable } from 'drizzle-orm/pg-core'
import type { Database } from './database'

/** For a query that always gives a row, such as an update's `returning`. */
export function onlyRow<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('The query gave no row.')
  return row
}

/** The row that meets every condition, if there is one. */
export async function findRow<Table extends PgTable>(
  db: Database,
  table: Table,
  ...conditions: [SQL | undefined, ...(SQL | undefined)[]]
): Promise<Table['$inferSelect'] | undefined> {
  const [row] = await db
    .select()
    .from<PgTable>(table)
    .where(and(...conditions))
  return row
}

export async function insertRow<Table extends PgTable>(
  db: Database,
  table: Table,
  values: PgInsertValue<Table>,
): Promise<Table['$inferSelect']> {
  return onlyRow(await db.insert(table).values(values).returning())
}
