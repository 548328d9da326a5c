import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Config } from '../platform/config/read-config'
import { startupProblem } from '../platform/startup-problem'

/** What every command works on. */
export interface Installation {
  config: Config
  packageRoot: string
}

export const hasDatabase = ({ databaseUrl, dataDir }: Config) =>
  databaseUrl !== undefined || existsSync(join(dataDir, 'database'))

/** Run in the wrong folder, a command would otherwise make an empty database and work on that. */
export function requireDatabase(config: Config) {
  if (hasDatabase(config)) return
  throw startupProblem(
    `There is no database in ${config.dataDir}; run this where the site runs, or set DATA_DIR or DATABASE_URL.`,
  )
}

export function requirePostgres({ databaseUrl }: Config, subject: string) {
  if (databaseUrl) return
  throw startupProblem(
    `${subject} needs PostgreSQL, because the embedded database allows only one process; set DATABASE_URL, or let \`kitaroo start\` run the jobs.`,
  )
}
