import { sql } from 'drizzle-orm'
import { describe, expect, it, vi } from 'vitest'
import { heldTextRelease } from '@/server/notifications'
import { heldTexts } from '@/server/notifications/tables'
import { queueMail } from '@/server/platform/mail/queue-mail'
import { call, ok } from '../../support/call-api'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { advance, inboxOf, newMember, startSite } from '../../support/site'

const site = startSite()
const hello = { subject: 'Hello', paragraphs: ['A few words.'] }
const queueHello = (to) => queueMail(site.runtime, site.runtime.db, to, hello)

describe('a queued e-mail', () => {
  it('is never sent when its transaction rolls back', async () => {
    const work = site.runtime.db.transaction(async (tx) => {
      await queueMail(site.runtime, tx, 'undone@example.com', hello)
      throw new Error('undone')
    })
    await expect(work).rejects.toThrow('undone')
    expect(await inboxOf('undone@example.com')).toEqual([])
  })

  it('survives a restart and is sent once', async () => {
    await queueHello('later@example.com')
    await site.restart()
    await Promise.all([site.runtime.jobs.drain(), site.runtime.jobs.drain()])
    expect(await inboxOf('later@example.com')).toMatchObject([{ channel: 'email', subject: 'Hello' }])
  })

  it('is tried again after the mail server was down', async () => {
    expectConsoleError(/mail server is down/)
    vi.spyOn(site.runtime.mailer, 'send').mockRejectedValueOnce(new Error('the mail server is down'))
    await queueHello('retry@example.com')
    expect(await inboxOf('retry@example.com')).toEqual([])

    await site.runtime.db.execute(sql`update pgboss.job set start_after = now() where state = 'retry'`)
    expect(await inboxOf('retry@example.com')).toHaveLength(1)
  })
})

describe('a sweep', () => {
  it('sends the held texts that wait behind one that fails', async () => {
    expectConsoleError(/a held text could not be sent/)
    const { db, clock, jobs } = site.runtime
    const { profile } = await newMember()
    const held = { memberId: profile.id, dueAt: clock.now() }
    await db.insert(heldTexts).values([
      { ...held, text: 'First' },
      { ...held, text: 'Second' },
    ])

    vi.spyOn(jobs, 'enqueue').mockRejectedValueOnce(new Error('the queue is full'))
    await heldTextRelease.sweep(site.runtime)
    expect(await db.select().from(heldTexts)).toMatchObject([{ text: 'First' }])

    await heldTextRelease.sweep(site.runtime)
    expect(await db.select().from(heldTexts)).toEqual([])
  })
})

describe('the demo clock', () => {
  it('moves forward for good', async () => {
    expect(await advance(36)).toEqual({ now: '2027-03-02T12:00:00.000Z' })
    await site.restart()
    expect(await ok('GET', '/api/demo/clock')).toEqual({ now: '2027-03-02T12:00:00.000Z' })
  })

  it('never moves back', async () => {
    expect((await call('POST', '/api/demo/clock', { body: { advance_hours: -1 } })).status).toBe(422)
  })
})
