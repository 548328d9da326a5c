import { sql } from 'drizzle-orm'
import { startupProblem } from '../startup-problem'
import type { Database } from './database'
import { onlyRow } from './rows'

/** SQL_ASCII keeps whatever bytes it is given. The others refuse a member's emoji, long after the start. */
const ENCODINGS = ['UTF8', 'SQL_ASCII']

/** Says what is wrong with a database before anything is written to it. */
export async function assertFit(db: Database) {
  const { rows } = await db.execute<{ encoding: string; mayCreate: boolean }>(sql`
    select current_setting('server_encoding') as encoding,
      has_database_privilege(current_database(), 'create')
        and has_schema_privilege('public', 'create') as "mayCreate"`)
  const { encoding, mayCreate } = onlyRow(rows)
  if (!mayCreate) {
    throw startupProblem(
      "The user in DATABASE_URL may not create schemas and tables in that database; make it the database's owner.",
    )
  }
  if (!ENCODINGS.includes(encoding)) {
    throw startupProblem(
      `The database in DATABASE_URL is encoded in ${encoding}, which cannot hold every member's text; use one in UTF8.`,
    )
  }
}
