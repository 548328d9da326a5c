import { mkdtemp, rm } from 'node:fs/promises'
import { connect, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { sql } from 'drizzle-orm'
import pg from 'pg'
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { databaseFaultIn } from '@/server/platform/database/fault'
import { requestScope } from '@/server/platform/database/request-scope'
import { createLog } from '@/server/platform/log'
import { queueMail } from '@/server/platform/mail/queue-mail'
import { installRuntime } from '@/server/platform/runtime'
import { listenOnLoopback } from '../../../scripts/cluster/free-port'
import { findPostgres, startPostgres } from '../../../scripts/cluster/postgres'
import { call, dispatch, ok } from '../../support/call-api'
import { newMember } from '../../support/site'
import { openTestRuntime } from '../../support/test-database'

const AWAY = 'The site cannot reach its database just now. Try again in a moment'
const TOO_SLOW = 'That took too long, so it was stopped. Try again in a moment'

/** Passes connections on to the server, until it is made to drop what it is sent, as a broken network does. */
async function startRelay(serverUrl) {
  const relay = { isSilent: false }
  const listener = createServer((client) => {
    const server = connect(Number(new URL(serverUrl).port), '127.0.0.1')
    client.on('data', (bytes) => relay.isSilent || server.write(bytes))
    server.pipe(client)
    for (const socket of [client, server])
      socket.on('error', () => {}).on('close', () => (client.destroy(), server.destroy()))
  })
  const url = Object.assign(new URL(serverUrl), { port: await listenOnLoopback(listener) }).href
  return Object.assign(relay, { url, close: () => listener.close() })
}

describe.runIf(findPostgres())('a site on its own PostgreSQL', () => {
  let postgres, relay, dataDir, opened, runtime, member

  beforeAll(async () => {
    postgres = await startPostgres(['-c', 'fsync=off'])
    relay = await startRelay(postgres.url)
    dataDir = await mkdtemp(join(tmpdir(), 'kitaroo-test-'))
    const settings = { DATABASE_URL: relay.url, DATA_DIR: dataDir, DATABASE_QUERY_SECONDS: '2' }
    opened = await openTestRuntime(settings, { log: createLog('silent') })
    runtime = opened.runtime
    installRuntime(runtime)
    member = await newMember()
  })

  afterAll(async () => {
    await opened?.close()
    relay?.close()
    await postgres?.remove()
    await rm(dataDir, { recursive: true })
  })

  const inRequest = (work) => requestScope.run({}, async () => work())
  const setDiscount = (student_discount) =>
    call('POST', '/api/settings/profile', { ...member, body: { student_discount } })
  const waitingForLocks = async () =>
    (await postgres.query(`select from pg_stat_activity where wait_event_type = 'Lock'`)).length

  /** Gives the function that lets go. */
  async function lock(statement) {
    const holder = new pg.Client(postgres.url).on('error', () => {})
    await holder.connect()
    onTestFinished(() => holder.end())
    await holder.query(`begin; ${statement}`)
    return () => holder.query('rollback')
  }

  describe('while the server is away', () => {
    it('answers 503 with Retry-After to calls, feeds and webhooks, and keeps the login', async () => {
      const payload = JSON.stringify({
        id: 'evt_1',
        object: 'event',
        type: 'payment_intent.succeeded',
        data: { object: { id: 'pi_1' } },
      })
      const secret = runtime.stripeWebhookSecret
      const signature = await runtime.stripe.webhooks.generateTestHeaderStringAsync({ payload, secret })
      const requests = [
        ['/api/products/1'],
        ['/api/settings/profile', { headers: { authorization: `Bearer ${member.token}` } }],
        [
          '/api/login',
          { method: 'POST', body: JSON.stringify({ email: 'a@example.com', password: 'Secret-123' }) },
        ],
        [`/api/calendar-feeds/${'a'.repeat(43)}.ics`],
        [
          '/api/stripe/webhook',
          { method: 'POST', body: payload, headers: { 'stripe-signature': signature } },
        ],
      ]

      await postgres.stop()
      const answers = []
      for (const [path, init] of requests) {
        const response = await dispatch(new Request(`http://127.0.0.1:3000${path}`, init))
        const { message } = await response.json()
        answers.push([path, response.status, response.headers.get('retry-after'), message])
      }
      await postgres.start()

      expect(answers).toEqual(requests.map(([path]) => [path, 503, '5', AWAY]))
      expect(await ok('GET', '/api/settings/profile', member)).toMatchObject({ id: member.profile.id })
    })

    it('answers 503 to a call that the crash cuts off', async () => {
      await lock('select from members for update')
      const answer = setDiscount(10)
      await expect.poll(waitingForLocks, { timeout: 20_000, interval: 20 }).toBe(1)
      await postgres.stop()
      await postgres.start()
      expect(await answer).toMatchObject({ status: 503, message: AWAY })
    })

    it('gives up on a server that says nothing, and never commits the transaction that it left', async () => {
      const work = inRequest(() =>
        runtime.db.transaction(async (tx) => {
          await tx.execute(sql`update members set student_discount_percent = 77`)
          relay.isSilent = true
          await tx.execute(sql`select 1`)
        }),
      )
      expect(await work.catch(databaseFaultIn)).toBe('KITAROO_DATABASE_AWAY')
      relay.isSilent = false

      await inRequest(() => runtime.db.transaction((tx) => tx.execute(sql`select 1`)))
      expect(await postgres.query('select from members where student_discount_percent = 77')).toEqual([])
    })
  })

  describe('the time limit', () => {
    it("stops a request's query on the server", async () => {
      const slow = inRequest(() => runtime.db.execute(sql`select pg_sleep(600)`))
      expect(await slow.catch(databaseFaultIn)).toBe('KITAROO_QUERY_TOO_SLOW')
      expect(await postgres.query(`select from pg_stat_activity where wait_event = 'PgSleep'`)).toEqual([])
    })

    it('ends a wait for a lock with a true answer, and the same call then works', async () => {
      const letGo = await lock('select from members for update')
      expect(await setDiscount(20)).toMatchObject({ status: 503, message: TOO_SLOW })
      await letGo()
      expect(await setDiscount(20)).toMatchObject({ status: 200, data: { student_discount: 20 } })
    })

    it('spares jobs, commands and work under a lock, even when a request asked for it', async () => {
      const outlast = () => runtime.db.execute(sql`select pg_sleep(2.5)`)
      const send = vi.spyOn(runtime.mailer, 'send').mockImplementation(outlast)
      await runtime.jobs.drain()
      await queueMail(runtime, runtime.db, 'slow@example.com', { subject: 'Hi', paragraphs: ['Hi'] })

      await Promise.all([runtime.jobs.drain(), outlast(), inRequest(() => opened.exclusively(outlast))])
      expect(send.mock.settledResults.at(-1).type).toBe('fulfilled')
    })

    it('leaves a mistake in a query as the error that it is', async () => {
      const mistake = await inRequest(() => runtime.db.execute(sql`select 1 / 0`)).catch((error) => error)
      expect(mistake.cause.code).toBe('22012')
      expect(databaseFaultIn(mistake)).toBeUndefined()
    })
  })

  describe('the connections', () => {
    /** Asks for more connections than there are, and keeps those that it gets for as long as `work` takes. */
    async function whileHoldingAll(scope, share, work) {
      let letGo
      let held = 0
      const until = new Promise((resolve) => (letGo = resolve))
      const hold = () => runtime.db.transaction(() => ((held += 1), until))
      const holders = Array.from({ length: 12 }, () => requestScope.run(scope, hold))
      await expect.poll(() => held, { timeout: 20_000 }).toBe(share)
      await work().finally(letGo)
      await Promise.allSettled(holders)
    }

    it('of jobs cannot be taken by requests', async () => {
      const send = vi.spyOn(runtime.mailer, 'send')
      await queueMail(runtime, runtime.db, 'busy@example.com', { subject: 'Hi', paragraphs: ['Hi'] })
      await whileHoldingAll({}, 6, () => runtime.jobs.drain())
      expect(send).toHaveBeenCalledWith(expect.objectContaining({ to: 'busy@example.com' }))
    })

    it('of requests cannot be taken by jobs', () =>
      whileHoldingAll(undefined, 4, async () => expect(await setDiscount(5)).toMatchObject({ status: 200 })))

    it('ask the server to notice within two minutes if this machine vanishes', async () => {
      const { rows } = await runtime.db.execute(sql`
        select current_setting('tcp_keepalives_idle')::int
          + current_setting('tcp_keepalives_interval')::int * current_setting('tcp_keepalives_count')::int as seconds`)
      expect(rows).toEqual([{ seconds: 120 }])
    })
  })
})
