import { sql } from 'drizzle-orm'
import { afterAll, afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { addMs, HOUR_MS } from '@/lib/calendar/durations'
import { moneyRetry } from '@/server/payments'
import { SWEEP } from '@/server/platform/jobs/sweeping'
import { queueMail } from '@/server/platform/mail/queue-mail'
import { queueSms } from '@/server/platform/sms/queue-sms'
import { startMailServer } from '../../../scripts/drill/mail-server'
import { ok } from '../../support/call-api'
import { enterCard, setStatus, newGroup, newRequest, readOrder, startCheckout } from '../../support/orders'
import { startSite } from '../../support/site'

const mailServer = await startMailServer()
const site = startSite({ SMTP_URL: mailServer.url, MAIL_FROM: 'hello@example.com' })
afterAll(mailServer.close)
afterEach(async () => {
  mailServer.resume()
  await site.restart()
  await site.runtime.jobs.drain()
})

const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 100 })
const queueSweep = () => site.runtime.jobs.enqueue(site.runtime.db, SWEEP, null)
const booksNow = ({ id }) => ok('GET', `/api/demo/payments?order_id=${id}`)

async function countJobs(kind, state) {
  const { rows } = await site.runtime.db.execute(
    sql`select from pgboss.job where data->>'name' = ${kind} and state = ${state}`,
  )
  return rows.length
}

/** Moves the clock without waiting for the queue, which the demo's call would. */
async function passHours(hours) {
  const { clock } = site.runtime
  await clock.moveTo(addMs(clock.now(), hours * HOUR_MS))
  await queueSweep()
}

/** Makes a method wait until the returned function is called. */
function stall(owner, method) {
  let resume
  const resumed = new Promise((resolve) => (resume = resolve))
  const spy = vi.spyOn(owner, method).mockReturnValue(resumed)
  onTestFinished(() => spy.mockRestore())
  return { spy, resume }
}

describe('while the mail server greets and then hangs', () => {
  it('money, webhooks and deadlines carry on, and the mail arrives afterwards', async () => {
    mailServer.hang()
    site.startWorking()
    const requests = []
    for (let made = 0; made < 10; made += 1) requests.push(await newRequest())
    await eventually(mailServer.callersKeptWaiting).toBe(4)

    const [cancelled, ignored] = requests
    await setStatus(cancelled.owner, cancelled.order, 'Accepted')
    await setStatus(cancelled.renter, cancelled.order, 'Canceled')
    await eventually(() => booksNow(cancelled.order)).toMatchObject({ captured: 10_500, refunded: 10_500 })

    const unconfirmed = await newGroup()
    await enterCard(await startCheckout(unconfirmed.renter, unconfirmed.group))
    await eventually(() => readOrder(unconfirmed.renter, unconfirmed.group)).toMatchObject({
      status: 'Pending',
    })

    await passHours(49)
    await eventually(() => readOrder(ignored.renter, ignored.order)).toMatchObject({ status: 'Expired' })
    await eventually(() => booksNow(ignored.order)).toMatchObject({ held: 0 })
    expect(mailServer.received).toEqual([])

    const owed = (await countJobs('send-mail', 'created')) + (await countJobs('send-mail', 'active'))
    mailServer.resume()
    await site.runtime.jobs.drain()
    expect(owed).toBeGreaterThan(20)
    expect(mailServer.received.length).toBeGreaterThanOrEqual(owed)
  })
})

describe('a lane of jobs', () => {
  it('does not hold up another: mail goes out while texts hang', async () => {
    const { runtime } = site
    const texts = stall(runtime.smsSender, 'send')
    for (let made = 0; made < 6; made += 1)
      await queueSms(runtime, runtime.db, '+61491570006', { text: 'Hello' })
    await queueMail(runtime, runtime.db, 'past@example.com', {
      subject: 'Hi',
      paragraphs: ['Past the texts'],
    })
    site.startWorking()

    await eventually(() => mailServer.received.at(-1)?.text).toContain('Past the texts')
    expect(texts.spy).toHaveBeenCalledTimes(4)
    texts.resume()
  })

  it('that this version does not know is left whole for one that does', async () => {
    const { db, jobs } = site.runtime
    await jobs.enqueue(db, { name: 'from-a-newer-version' }, null)
    await jobs.drain()
    expect(await countJobs('from-a-newer-version', 'created')).toBe(1)
  })
})

describe('a deadline whose sweep is slow', () => {
  it('holds up no other, in that sweep or later ones, and is not swept twice at once', async () => {
    const first = await newRequest()
    const slow = stall(moneyRetry, 'sweep')
    site.startWorking()
    await passHours(49)
    await eventually(() => readOrder(first.renter, first.order)).toMatchObject({ status: 'Expired' })

    for (let sweeps = 0; sweeps < 20; sweeps += 1) await queueSweep()
    await eventually(() => countJobs(SWEEP.name, 'created')).toBe(0)
    const second = await newRequest()
    await passHours(49)
    await eventually(() => readOrder(second.renter, second.order)).toMatchObject({ status: 'Expired' })

    expect(slow.spy).toHaveBeenCalledOnce()
    slow.resume()
  })
})
