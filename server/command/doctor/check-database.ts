import { sql } from 'drizzle-orm'
import { assertModeFits, holdsDemoData } from '../../demo'
import { assertCurrencyUnchanged } from '../../listings'
import { assertFit } from '../../platform/database/assert-fit'
import type { Database } from '../../platform/database/database'
import { isDataDirectoryInUse } from '../../platform/database/lock-data-directory'
import { onlyRow } from '../../platform/database/rows'
import { openDatabase } from '../../platform/database/open-database'
import { createLog } from '../../platform/log'
import { hasDatabase, type Installation } from '../installation'
import { appliedMigrations, knownMigrations } from '../migrations'

const OLDEST_VERSION = 15

async function examine(db: Database, { config, packageRoot }: Installation) {
  const { rows } = await db.execute<{ version: number; hasTrigrams: boolean }>(sql`
    select current_setting('server_version_num')::int / 10000 as version,
      exists (select from pg_available_extensions where name = 'pg_trgm') as "hasTrigrams"`)
  const { version, hasTrigrams } = onlyRow(rows)
  const engine = config.databaseUrl ? `PostgreSQL ${version}` : 'The embedded database'
  if (version < OLDEST_VERSION)
    throw new Error(`${engine} is too old; Kitaroo needs ${OLDEST_VERSION} or newer.`)
  if (!hasTrigrams) throw new Error(`${engine} lacks the pg_trgm extension.`)
  await assertFit(db)

  const applied = (await appliedMigrations(db)).length
  // The first migration only adds an extension.
  if (applied > 1 && !config.isDemo && (await holdsDemoData(db))) {
    throw new Error('A demo has used this database, so live mode will refuse it.')
  }
  const waiting = knownMigrations(packageRoot).length - applied
  if (waiting > 0) return { note: `${engine} answers. The next start will migrate it.` }

  await assertModeFits({ config, db })
  await assertCurrencyUnchanged({ config, db })
  if (waiting < 0) return { note: `${engine} answers, and was migrated by a newer Kitaroo.` }
  return `${engine} answers and is up to date.`
}

/** Changes nothing. */
export async function checkDatabase(installation: Installation) {
  const { config } = installation
  if (!hasDatabase(config)) return { note: `The first start will make an embedded one in ${config.dataDir}.` }
  try {
    const { db, close } = await openDatabase(config, createLog('silent'))
    return await examine(db, installation).finally(close)
  } catch (error) {
    if (!isDataDirectoryInUse(error)) throw error
    return { note: 'A running server has the embedded database. Stop the server first to check it.' }
  }
}
