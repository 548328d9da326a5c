import { join } from 'node:path'
import { sql } from 'drizzle-orm'
import { assertFit } from '../../platform/database/assert-fit'
import { openDatabase } from '../../platform/database/open-database'
import { openQueue } from '../../platform/jobs/queue'
import { createLog } from '../../platform/log'
import { startupProblem } from '../../platform/startup-problem'
import { openStorage } from '../../platform/storage/open-storage'
import type { Storage } from '../../platform/storage/storage'
import { applyMigrations } from '../migrations'
import type { Installation } from '../installation'
import { readArchive } from './archive'
import { listTables } from './catalogue'
import { inspectBackup } from './inspect-backup'
import { LAYOUT } from './layout'
import { restoreRows } from './restore-rows'

async function requireNoFiles(storage: Storage) {
  for await (const key of storage.keys()) {
    throw startupProblem(
      `The storage already holds files, such as ${key}. Restore into an empty folder or bucket, or pass --keep-files to add the backup's files to these.`,
    )
  }
}

async function restoreFiles(storage: Storage, file: string) {
  for await (const { path, bytes } of readArchive(file)) {
    if (path.startsWith(LAYOUT.files)) await storage.put(path.slice(LAYOUT.files.length), bytes)
  }
}

/** The rows go in last and in one transaction, so a restore that fails leaves the database empty. */
export async function restore({ config, packageRoot }: Installation, file: string, keepsFiles: boolean) {
  const backup = await inspectBackup(file, packageRoot)
  const log = createLog(config.logLevel)
  const storage = await openStorage(config)
  const connection = await openDatabase(config, log)
  const { db } = connection

  async function fill() {
    if ((await listTables(db)).length > 0) {
      const remedy = config.databaseUrl ? 'DATABASE_URL to a new database' : 'DATA_DIR to a new folder'
      throw startupProblem(`The database is not empty, and a restore overwrites nothing; set ${remedy}.`)
    }
    await assertFit(db)
    if (!keepsFiles) await requireNoFiles(storage)
    await restoreFiles(storage, file)

    // Opening the queue makes its tables.
    await (await openQueue(connection, log)).close()
    await db.transaction(async (tx) => {
      await applyMigrations(tx, backup.migrations)
      await restoreRows(tx, file, backup.sequences)
    })
    await connection.migrate(join(packageRoot, 'server/migrations'))
    await db.execute(sql`analyze`)
  }

  await connection.exclusively(fill).finally(connection.close)
  return `Restored ${backup.rows} rows and ${backup.files} files, as they were at ${backup.takenAt}. Once started, the site compares its books with Stripe's, and what differs is in the console's queue.`
}
