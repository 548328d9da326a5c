import { existsSync } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm'
import { drizzle } from 'drizzle-orm/pglite'
import { migrate } from 'drizzle-orm/pglite/migrator'
import type { Connection } from './database'
import { lockDataDirectory } from './lock-data-directory'

const open = (folder: string) => PGlite.create(folder, { extensions: { pg_trgm } })

/** Creating a database takes seconds. Doing it aside means that Ctrl-C never leaves half of one in place. */
async function create(folder: string) {
  const aside = `${folder}.new`
  await rm(aside, { recursive: true, force: true })
  await (await open(aside)).close()
  await rename(aside, folder)
}

export async function openEmbedded(dataDir: string): Promise<Connection> {
  const unlock = await lockDataDirectory(dataDir)
  const folder = join(dataDir, 'database')
  if (!existsSync(folder)) await create(folder)

  const client = await open(folder)
  const db = drizzle(client)

  return {
    db,
    async executeSql(text, values) {
      if (values?.length) return client.query(text, values)
      const results = await client.exec(text)
      return { rows: results.flatMap((result) => result.rows) }
    },
    migrate: (migrationsFolder) => migrate(db, { migrationsFolder }),
    listen: async (channel, { onMessage }) => void (await client.listen(channel, onMessage)),
    exclusively: (work) => work(),
    async close() {
      await client.close()
      await unlock()
    },
  }
}
