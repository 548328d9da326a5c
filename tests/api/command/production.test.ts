import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, request, ServerResponse } from 'node:http'
import { join } from 'node:path'
import { sql } from 'drizzle-orm'
import { Registry } from 'prom-client'
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { migrate } from '@/server/command/chores'
import { checkDatabase } from '@/server/command/doctor/check-database'
import { sharedGauges } from '@/server/command/metrics/shared-gauges'
import { readArguments } from '@/server/command/read-arguments'
import { keepModesApart } from '@/server/demo'
import { checkReadiness } from '@/server/flows/check-readiness'
import { loadEnvFile } from '@/server/platform/config/load-env-file'
import { logRequest } from '@/server/platform/http/log-request'
import { refuseBodyForPage } from '@/server/platform/http/refuse-body-for-page'
import { queueMail } from '@/server/platform/mail/queue-mail'
import { listenOnLoopback } from '../../../scripts/cluster/free-port'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { inboxOf, startSite } from '../../support/site'
import { createDatabase, dropDatabase, packageRoot, postgresUrl } from '../../support/test-database'

const site = startSite()

describe('the command', () => {
  it('prints its version, and help on one command', () => {
    expect(readArguments(['--version']).help).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version)
    expect(readArguments(['help', 'backup']).help).toMatch(/^Usage: kitaroo backup/)
    expect(() => readArguments(['--start'])).toThrow('That option is not known')
  })

  it('does without a settings file, and says so when it cannot read one', () => {
    const { dataDir } = site.runtime.config
    expect(() => loadEnvFile(join(dataDir, '.env'))).not.toThrow()
    expect(() => loadEnvFile(dataDir)).toThrow(`The settings in ${dataDir} cannot be read (EISDIR).`)
  })
})

describe('a database that says nothing', () => {
  const silence = () => new Promise(() => {})
  afterEach(() => vi.useRealTimers())

  async function afterFiveSeconds(ask) {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    const answer = ask().catch((error) => error)
    await vi.advanceTimersByTimeAsync(5000)
    return answer
  }

  it('fails the readiness check', async () => {
    expectConsoleError(/No answer in 5 seconds/)
    const refused = await afterFiveSeconds(() =>
      checkReadiness({ ...site.runtime, db: { execute: silence } }),
    )
    expect(refused).toMatchObject({ message: 'The database does not answer' })
  })

  it('is reported as down in the metrics', async () => {
    const registry = new Registry()
    await afterFiveSeconds(sharedGauges({ ...site.runtime, jobs: { backlog: silence } }, registry))
    expect(await registry.metrics()).toContain('kitaroo_database_up 0')
  })
})

it('logs a request whose client left before the answer', async () => {
  const log = { info: vi.fn() }
  const server = createServer((asked, response) => logRequest(log, '/slow', asked, response))
  onTestFinished(() => server.close())
  const client = request(`http://127.0.0.1:${await listenOnLoopback(server)}`).on('error', () => {})
  client.end()
  const [, response] = await once(server, 'request')
  response.socket.destroy()
  await once(response, 'close')
  expect(log.info.mock.calls).toMatchObject([[{ path: '/slow', status: 499 }, 'request']])
})

it.each([
  ['POST /login', { 'content-length': '1048577' }, true],
  ['PUT /no/page', { 'transfer-encoding': 'chunked' }, true],
  ['POST /login', { 'content-length': '200' }, false],
  ['GET /login', { 'transfer-encoding': 'chunked' }, false],
  ['POST /api/products/1/photos', { 'content-length': '40000000' }, false],
])('%s with %j is refused before Next reads it: %s', (line, headers, isRefused) => {
  const [method, url] = line.split(' ')
  const response = new ServerResponse({ method })
  expect(refuseBodyForPage({ method, url, headers }, response)).toBe(isRefused)
  expect(response.statusCode).toBe(isRefused ? 413 : 200)
})

describe('a job that used up its retries', () => {
  it('is done once after the operator queues it again', async () => {
    const { db, jobs, mailer } = site.runtime
    expectConsoleError(/mail server is down/)
    vi.spyOn(mailer, 'send').mockRejectedValueOnce(new Error('the mail server is down'))
    await queueMail(site.runtime, db, 'late@example.com', { subject: 'Late', paragraphs: ['Hello.'] })
    await db.execute(sql`update pgboss.job set retry_count = retry_limit where state = 'created'`)
    expect(await inboxOf('late@example.com')).toEqual([])
    expect(await jobs.backlog()).toMatchObject({ failed: 1, retrying: 0 })

    expect([await jobs.retryFailed(), await jobs.retryFailed()]).toEqual([1, 0])
    expect(await inboxOf('late@example.com')).toMatchObject([{ subject: 'Late' }])
    expect(await jobs.backlog()).toMatchObject({ failed: 0, ready: 0 })
  })
})

describe.runIf(postgresUrl)('the doctor refuses what a start would:', () => {
  const at = (databaseUrl) => ({ packageRoot, config: { ...site.runtime.config, databaseUrl } })

  async function expectBothRefuse(url, sentence) {
    await expect(checkDatabase(at(url))).rejects.toThrow(sentence)
    await expect(migrate(at(url))).rejects.toThrow(sentence)
  }

  it("a database that cannot hold members' text", async () => {
    const { name, url } = await createDatabase(`template0 encoding 'LATIN1' locale 'C'`)
    onTestFinished(() => dropDatabase(name))
    await expectBothRefuse(url, 'is encoded in LATIN1')
  })

  it('a user who may not create tables', async () => {
    const { name, url } = await createDatabase()
    onTestFinished(() => dropDatabase(name))
    await expectBothRefuse(`${url}?options=-c%20role%3Dpg_monitor`, "make it the database's owner")
  })

  it("a demo on a live site's database", async () => {
    const { config } = site.runtime
    await keepModesApart({ ...site.runtime, config: { ...config, isDemo: false } })
    await expect(checkDatabase(at(config.databaseUrl))).rejects.toThrow('belongs to a live site')
  })
})
