import { existsSync } from 'node:fs'
import { cp, mkdtemp, rename, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'
import { createBucket } from '@/scripts/cluster/create-bucket'
import { readConfig } from '@/server/platform/config/read-config'
import { openEmbedded } from '@/server/platform/database/open-embedded'
import { installRuntime } from '@/server/platform/runtime'
import { openRuntime } from '@/server/runtime'
import { createDatabase, dropDatabase, packageRoot, postgresUrl } from './test-database'

/** Set, as `http://key:secret@host:port`, the tests of S3 storage run against that store. */
export const storeUrl = process.env.TEST_S3_URL

const START = new Date('2027-03-01T00:00:00Z')

/** Creating an embedded database takes seconds, so one without tables is kept and copied. */
async function copyEmptyDatabase(dataDir) {
  const kept = join(packageRoot, 'node_modules/.kitaroo-template-empty')
  if (!existsSync(kept)) {
    const aside = await mkdtemp(`${kept}-`)
    await (await openEmbedded(aside)).close()
    // Another worker may have got there first.
    await rename(aside, kept).catch(() => rm(aside, { recursive: true }))
  }
  await cp(kept, dataDir, { recursive: true })
}

/** For tests of the command. Gives a maker of empty installations, which are removed after the file. */
export function emptyInstallations() {
  const removals = []
  afterAll(() => Promise.all(removals.map((remove) => remove())))

  return async ({ onPostgres = Boolean(postgresUrl), onS3 = false, settings: more = {} } = {}) => {
    const folder = await mkdtemp(join(tmpdir(), 'kitaroo-test-'))
    removals.push(() => rm(folder, { recursive: true }))
    const database = onPostgres ? await createDatabase() : undefined
    if (database) removals.push(() => dropDatabase(database.name))
    else await copyEmptyDatabase(join(folder, 'data'))

    const bucket = onS3 ? await createBucket(storeUrl) : {}
    const settings = {
      DATA_DIR: join(folder, 'data'),
      DATABASE_URL: database?.url,
      DEMO_SEED: 'off',
      ...bucket,
      ...more,
    }
    return { config: readConfig(settings), packageRoot, folder }
  }
}

/** Serves the installation's API for as long as `work` takes. */
export async function whileOpen(installation, work, at = START) {
  const { runtime, close } = await openRuntime({
    ...installation,
    worldClock: { now: () => new Date(at), realNow: () => new Date(at) },
  })
  installRuntime(runtime)
  return work(runtime).finally(close)
}
