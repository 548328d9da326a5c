import { randomBytes } from 'node:crypto'
import { fileURLToPath } from 'node:url'
import pg from 'pg'
import { readConfig } from '@/server/platform/config/read-config'
import { openRuntime } from '@/server/runtime'

export const packageRoot = fileURLToPath(new URL('../..', import.meta.url))

/** Set, the API tests run on this PostgreSQL server instead of the embedded database. */
export const postgresUrl = process.env.TEST_DATABASE_URL

async function administer(statement) {
  const client = new pg.Client(postgresUrl)
  await client.connect()
  await client.query(statement).finally(() => client.end())
}

export async function createDatabase(template = 'template0') {
  const name = `kitaroo_test_${randomBytes(6).toString('hex')}`
  await administer(`create database ${name} template ${template}`)
  return { name, url: Object.assign(new URL(postgresUrl), { pathname: name }).href }
}

export const dropDatabase = (name) => administer(`drop database ${name} with (force)`)

export const openTestRuntime = (settings, parts = {}) =>
  openRuntime({
    config: readConfig({
      DEMO_SEED: 'off',
      RATE_LIMITS: settings.APP_MODE === 'live' ? 'on' : 'off',
      ...settings,
    }),
    packageRoot,
    ...parts,
  })
