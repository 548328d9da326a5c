import { existsSync } from 'node:fs'
import { access, constants } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { BACKUP_LOCK } from '../../platform/database/locks'
import { openDatabase } from '../../platform/database/open-database'
import { createLog } from '../../platform/log'
import { startupProblem } from '../../platform/startup-problem'
import { openStorage } from '../../platform/storage/open-storage'
import { requireDatabase, type Installation } from '../installation'
import { appliedMigrations } from '../migrations'
import { writeBackup } from './write-backup'

const datedName = () => `kitaroo-${new Date().toISOString().slice(0, 19).replaceAll(':', '')}Z.tar.gz`

/** It does not migrate, so a new version can back up an old database before its first start. */
export async function backup({ config }: Installation, name = datedName()) {
  const file = resolve(name)
  requireDatabase(config)
  if (existsSync(file)) throw startupProblem(`${file} already exists; name another file.`)
  await access(dirname(file), constants.W_OK).catch(() => {
    throw startupProblem(`The folder ${dirname(file)} does not exist or cannot be written to.`)
  })

  const { db, exclusively, close } = await openDatabase(config, createLog(config.logLevel))
  try {
    if ((await appliedMigrations(db)).length === 0)
      throw startupProblem('The database is empty, so there is nothing to back up.')
    const storage = await openStorage(config)
    const { rows, files } = await exclusively(() => writeBackup(db, storage, file), BACKUP_LOCK)
    return `Saved ${rows} rows and ${files} files in ${file}`
  } finally {
    await close()
  }
}
