import { randomBytes } from 'node:crypto'
import { sql } from 'drizzle-orm'
import { listColumns, listTables, nameOf } from '@/server/command/backup/catalogue'

/** Stripe's books and the time go on, whatever becomes of the site's database. */
const outlivesRestore = ({ table }) => table.startsWith('sandbox_') || table === 'demo_clock'

/**
 * Gives a function that takes the database back to this moment, as PostgreSQL's own recovery would: under the running
 * site, leaving no mark, and after every webhook since has been delivered and so will not come again.
 */
export async function restorePoint({ runtime: { db, jobs } }) {
  const schema = `kept_${randomBytes(4).toString('hex')}`
  const tables = (await listTables(db)).filter((table) => !outlivesRestore(table))
  await db.execute(sql`create schema ${sql.identifier(schema)}`)
  for (const table of tables)
    await db.execute(sql`create table ${nameOf({ ...table, schema })} as table ${nameOf(table)}`)

  return async () => {
    await jobs.drain()
    await db.transaction(async (tx) => {
      await tx.execute(sql`set local session_replication_role = replica`)
      for (const table of tables) {
        const names = (await listColumns(tx, table)).map(({ name }) => sql.identifier(name))
        const columns = sql.join(names, sql`, `)
        await tx.execute(sql`delete from ${nameOf(table)}`)
        await tx.execute(sql`
          insert into ${nameOf(table)} (${columns}) overriding system value
          select ${columns} from ${nameOf({ ...table, schema })}`)
      }
    })
  }
}
