import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { mkdtemp, rename, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createDatabase, dropDatabase, openTestRuntime, packageRoot, postgresUrl } from './test-database'

const CACHE = join(packageRoot, 'node_modules')

/** Changes whenever a fresh database would come out differently. */
function fingerprint() {
  const inFolder = (folder) => readdirSync(join(packageRoot, folder)).map((name) => join(folder, name))
  const files = [
    ...inFolder('server/migrations'),
    ...inFolder('dist/data'),
    'server/listings/starter-categories.ts',
  ]
  const hash = createHash('sha256')
  for (const file of files.filter((name) => name.includes('.')))
    hash.update(readFileSync(join(packageRoot, file)))
  return hash.digest('hex').slice(0, 12)
}

async function prepare(settings) {
  const { close } = await openTestRuntime(settings)
  await close()
}

/** Creating a database takes seconds and copying one does not, so every test file starts from a copy of this. */
export default async function createTemplate({ provide }) {
  if (postgresUrl) {
    const scratch = await mkdtemp(join(tmpdir(), 'kitaroo-test-'))
    const { name, url } = await createDatabase()
    await prepare({ DATABASE_URL: url, DATA_DIR: scratch })
    provide('databaseTemplate', name)
    return () => Promise.all([dropDatabase(name), rm(scratch, { recursive: true })])
  }

  const folder = join(CACHE, `.kitaroo-template-${fingerprint()}`)
  if (!existsSync(folder)) {
    const aside = await mkdtemp(`${folder}-`)
    await prepare({ DATA_DIR: aside })
    await rename(aside, folder)
  }
  provide('databaseTemplate', folder)
}
