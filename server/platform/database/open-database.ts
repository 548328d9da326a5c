import { access, constants, mkdir } from 'node:fs/promises'
import type { Config } from '../config/read-config'
import { errorCode } from '../error-code'
import type { Log } from '../log'
import { startupProblem } from '../startup-problem'
import type { Connection } from './database'

async function prepareDataDirectory(dataDir: string) {
  try {
    await mkdir(dataDir, { recursive: true })
    await access(dataDir, constants.W_OK)
  } catch (error) {
    throw startupProblem(
      `The setting DATA_DIR must be a folder that can be written to, and ${dataDir} is not (${errorCode(error)}).`,
    )
  }
}

/** Only the driver in use is loaded: the embedded one is a whole PostgreSQL in WebAssembly. */
export async function openDatabase(config: Config, log: Log): Promise<Connection> {
  const { databaseUrl, dataDir, s3 } = config
  if (!databaseUrl || !s3) await prepareDataDirectory(dataDir)
  if (databaseUrl) {
    const limits = { connections: config.databaseConnections, querySeconds: config.databaseQuerySeconds }
    return (await import('./open-postgres')).openPostgres(databaseUrl, limits, log)
  }
  return (await import('./open-embedded')).openEmbedded(dataDir)
}
