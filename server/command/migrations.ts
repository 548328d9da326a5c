import { join } from 'node:path'
import { sql } from 'drizzle-orm'
import { readMigrationFiles } from 'drizzle-orm/migrator'
import type { Database } from '../platform/database/database'

export const knownMigrations = (packageRoot: string) =>
  readMigrationFiles({ migrationsFolder: join(packageRoot, 'server/migrations') })

/** Drizzle knows a migration by the time at which it was written. */
export async function appliedMigrations(db: Database): Promise<number[]> {
  const { rows: tables } = await db.execute(
    sql`select 1 from pg_tables where schemaname = 'drizzle' and tablename = '__drizzle_migrations'`,
  )
  if (tables.length === 0) return []
  const { rows } = await db.execute<{ time: string }>(
    sql`select created_at::text as time from drizzle.__drizzle_migrations order by created_at`,
  )
  return rows.map(({ time }) => Number(time))
}

/** What Drizzle's migrator does, but in the caller's transaction and only as far as the caller asks. */
export async function applyMigrations(tx: Database, migrations: ReturnType<typeof knownMigrations>) {
  await tx.execute(sql`create schema if not exists drizzle`)
  await tx.execute(sql`create table if not exists drizzle.__drizzle_migrations (
    id serial primary key, hash text not null, created_at bigint)`)
  for (const { sql: statements, hash, folderMillis } of migrations) {
    for (const statement of statements) await tx.execute(sql.raw(statement))
    await tx.execute(
      sql`insert into drizzle.__drizzle_migrations (hash, created_at) values (${hash}, ${folderMillis})`,
    )
  }
}
