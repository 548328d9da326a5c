import { sql } from 'drizzle-orm'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { advanceClock } from '@/server/demo'
import { createLog } from '@/server/platform/log'
import { queueMail } from '@/server/platform/mail/queue-mail'
import { openRuntime } from '@/server/runtime'
import { emptyInstallations } from '../../support/installations'
import { postgresUrl } from '../../support/test-database'

const newInstallation = emptyInstallations()
const eventually = (check) => vi.waitFor(check, { timeout: 20_000 })

describe.runIf(postgresUrl)('two instances on one database', () => {
  let opened, one, other

  beforeAll(async () => {
    // Starting together on an empty database, they race to migrate and fill it.
    const installation = { ...(await newInstallation()), log: createLog('silent') }
    opened = await Promise.all([openRuntime(installation), openRuntime(installation)])
    ;[one, other] = opened.map(({ runtime }) => runtime)
  })
  afterAll(() => Promise.all(opened.map(({ close }) => close())))

  const queueHello = (to) => queueMail(one, one.db, to, { subject: 'Hello', paragraphs: ['A few words.'] })
  const recipients = () => {
    const sent = []
    for (const { mailer } of [one, other])
      vi.spyOn(mailer, 'send').mockImplementation(async ({ to }) => sent.push(to))
    return sent
  }
  const kept = (key, value) => other.memo(key, Infinity, async () => value)

  it('do each job once', async () => {
    const sent = recipients()
    const addresses = Array.from({ length: 40 }, (_, index) => `member${index}@example.com`)
    await Promise.all(addresses.map(queueHello))
    await Promise.all([one.jobs.drain(), other.jobs.drain()])
    expect(sent.toSorted()).toEqual(addresses.toSorted())
  })

  it("wait for each other's jobs when draining", async () => {
    let finish
    vi.spyOn(other.mailer, 'send').mockImplementation(() => new Promise((resolve) => (finish = resolve)))
    await queueHello('slow@example.com')
    const slow = other.jobs.drain()
    await eventually(() => expect(finish).toBeDefined())

    const looks = vi.spyOn(one.db.$client, 'query')
    const backlogAfterDrain = one.jobs.drain().then(() => one.jobs.backlog())
    await eventually(() => expect(looks.mock.calls.length).toBeGreaterThan(6))
    finish()
    expect(await backlogAfterDrain).toMatchObject({ ready: 0, running: 0 })
    await slow
  })

  it('take over the job of a worker that died', async () => {
    const sent = recipients()
    await queueHello('orphan@example.com')
    await one.db.execute(
      sql`update pgboss.job set state = 'active', started_on = now() - interval '30 seconds' where state = 'created'`,
    )
    await other.jobs.drain()
    expect(sent).toEqual(['orphan@example.com'])
  })

  it('share the demo clock, and add up moves made at once', async () => {
    await Promise.all([advanceClock(one, 24), advanceClock(other, 24)])
    for (const { clock } of [one, other]) {
      await clock.refresh()
      expect((clock.now() - clock.realNow()) / 3_600_000).toBeCloseTo(48, 1)
    }
  })

  it("drop each other's memos when an edit commits, and not when it rolls back", async () => {
    await Promise.all([kept('undone', 'old'), kept('edited', 'old')])
    const undone = one.db.transaction((tx) => one.memo.forget(tx, 'undone').then(() => tx.rollback()))
    await expect(undone).rejects.toThrow()
    await one.db.transaction((tx) => one.memo.forget(tx, 'edited'))
    await eventually(async () => expect(await kept('edited', 'new')).toBe('new'))
    expect(await kept('undone', 'new')).toBe('old')
  })

  it('outlive the loss of every connection, with no stale memo and no connection still lent', async () => {
    await kept('before the gap', 'old')
    const neverReturned = await one.db.$client.connect()
    await neverReturned
      .query(
        'select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() order by pid = pg_backend_pid()',
      )
      .catch(() => {})

    await eventually(async () => expect(await kept('before the gap', 'new')).toBe('new'))
    await eventually(() => one.db.execute(sql`select 1`))
    await eventually(() => expect(one.db.$client.jobs.totalCount).toBe(one.db.$client.jobs.idleCount))
  })
})
