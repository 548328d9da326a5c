import { cpSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pino } from 'pino'
import { afterAll, beforeAll, inject } from 'vitest'
import { installRuntime } from '@/server/platform/runtime'
import { ok } from './call-api'
import { createDatabase, dropDatabase, openTestRuntime, postgresUrl } from './test-database'

/** Monday 1 March 2027, 11 am in Melbourne. */
const START = Date.parse('2027-03-01T00:00:00Z')

/** Errors go to the console, where one that the test did not declare fails it. */
const log = pino({ level: 'error' }, { write: (line) => console.error(line) })

/** Gives a test file a marketplace of its own, on a real database, whose clock stands still until moved. */
export function startSite(settings = {}) {
  let worldTime = START
  let dataDir, database, opened
  const worldClock = { now: () => new Date(START), realNow: () => new Date(worldTime) }

  async function open() {
    const all = { DATA_DIR: dataDir, DATABASE_URL: database?.url, ...settings }
    opened = await openTestRuntime(all, { worldClock, log })
    installRuntime(opened.runtime)
  }

  beforeAll(async () => {
    dataDir = await mkdtemp(join(tmpdir(), 'kitaroo-test-'))
    if (postgresUrl) database = await createDatabase(inject('databaseTemplate'))
    // For this many small files, the asynchronous `cp` takes three times as long.
    else cpSync(inject('databaseTemplate'), dataDir, { recursive: true })
    await open()
  })

  afterAll(async () => {
    await opened?.close()
    if (database) await dropDatabase(database.name)
    await rm(dataDir, { recursive: true })
  })

  return {
    get runtime() {
      return opened.runtime
    },
    /** Ages logins and codes, which the marketplace's clock does not. */
    passRealTime: (milliseconds) => void (worldTime += milliseconds),
    /** Runs jobs in the background, as a real process does, until the next restart. */
    startWorking: () => opened.startWorking(),
    restart: () => opened.close().then(open),
  }
}

export const northMelbourne = {
  suburb: 'North Melbourne',
  post_code: '3051',
  coords: { lat: -37.8008004, long: 144.9485049 },
}

/** A fully verified member. It also serves as the options of a call: `ok('GET', path, member)`. */
export async function newMember(traits = {}) {
  const { access_token: token, profile } = await ok('POST', '/api/demo/users', { body: traits })
  return { token, profile }
}

export const advance = (hours) => ok('POST', '/api/demo/clock', { body: { advance_hours: hours } })

export async function inboxOf(email) {
  await advance(0)
  return ok('GET', `/api/demo/inbox?to=${encodeURIComponent(email)}`)
}
