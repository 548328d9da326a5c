import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { chown, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import pg from 'pg'
import { findProgram } from './find-program'
import { freePort } from './free-port'
import { launch } from './processes'

const DEBIAN = '/usr/lib/postgresql'

export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).toSorted((a, b) => Number(b) - Number(a)) : []
  const initdb = findProgram(
    'initdb',
    versions.map((version) => join(DEBIAN, version, 'bin')),
  )
  return initdb && dirname(realpathSync(initdb))
}

/** PostgreSQL refuses to run as root. */
function databaseUser() {
  if (process.getuid?.() !== 0) return undefined
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']))
  return { uid: id('-u'), gid: id('-g') }
}

/** A throwaway server on loopback. `options` are the server's own, such as `-c shared_buffers=1GB`. */
export async function startPostgres(options: string[] = []) {
  const bin = findPostgres()
  if (!bin)
    throw new Error("PostgreSQL's initdb is not on PATH. On Debian, `apt install postgresql` provides it.")
  const folder = await mkdtemp(join(tmpdir(), 'kitaroo-postgres-'))
  const user = databaseUser()
  if (user) await chown(folder, user.uid, user.gid)
  const asUser = { ...user, cwd: folder }
  const port = await freePort()
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`

  const initdb = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync']
  execFileSync(
    join(bin, 'initdb'),
    [...initdb, `--lc-ctype=${process.platform === 'darwin' ? 'UTF-8' : 'C.UTF-8'}`],
    asUser,
  )

  async function query<Row extends pg.QueryResultRow>(text: string, values?: unknown[]) {
    const client = new pg.Client(url).on('error', () => undefined)
    await client.connect()
    return (await client.query<Row>(text, values).finally(() => client.end())).rows
  }

  async function run() {
    const address = ['-h', '127.0.0.1', '-p', String(port), '-k', '']
    const started = launch(join(bin ?? '', 'postgres'), ['-D', folder, ...address, ...options], asUser)
    await started.until(() => query('select 1').then(() => true))
    return started
  }
  let server = await run()

  return {
    url,
    query,
    /** Like a crash: connections drop, and the next start recovers from the write-ahead log. */
    stop: () => server.stop('SIGQUIT'),
    start: async () => void (server = await run()),
    remove: () => server.stop('SIGQUIT').then(() => rm(folder, { recursive: true })),
  }
}
