import { once } from 'node:events'
import { sql } from 'drizzle-orm'
import { simpleParser } from 'mailparser'
import { http, HttpResponse } from 'msw'
import { SMTPServer } from 'smtp-server'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { notifyMember } from '@/server/notifications'
import { queueMail } from '@/server/platform/mail/queue-mail'
import { queueSms } from '@/server/platform/sms/queue-sms'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { freePort } from '../../support/instance'
import { network } from '../../support/network'
import { newRental } from '../../support/orders'
import { advance, newMember, startSite } from '../../support/site'

const port = await freePort()
const site = startSite({
  SMTP_URL: `smtp://127.0.0.1:${port}`,
  MAIL_FROM: 'Kitaroo <hello@example.com>',
  TWILIO_ACCOUNT_SID: 'AC123',
  TWILIO_AUTH_TOKEN: 'token',
  TWILIO_FROM: '+61491570006',
})

const received = []
let mailServer

async function startMailServer() {
  mailServer = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    onRcptTo: ({ address }, _, done) =>
      done(
        address.startsWith('nobody')
          ? Object.assign(new Error('5.1.1 No such user'), { responseCode: 550 })
          : null,
      ),
    async onData(stream, { envelope }, done) {
      received.push({
        recipients: envelope.rcptTo.map(({ address }) => address),
        mail: await simpleParser(stream),
      })
      done()
    },
  })
  await once(mailServer.listen(port, '127.0.0.1'), 'listening')
}

const stopMailServer = () => new Promise((resolve) => mailServer.close(resolve))

beforeAll(startMailServer)
afterAll(stopMailServer)

async function mailTo(address) {
  await advance(0)
  return received.filter(({ recipients }) => recipients.includes(address)).map(({ mail }) => mail)
}

/** Runs the failed jobs without their wait, and gives how many there were. */
async function retryNow() {
  await advance(0)
  const { rows } = await site.runtime.db.execute(
    sql`update pgboss.job set start_after = now() - interval '1 second' where state = 'retry' returning id`,
  )
  await advance(0)
  return rows.length
}

/** Twilio, answering with these statuses and then accepting. Gives what it was sent. */
function twilio(...statuses) {
  const sent = []
  network.use(
    http.post('https://api.twilio.com/2010-04-01/Accounts/AC123/Messages.json', async ({ request }) => {
      sent.push({
        auth: request.headers.get('authorization'),
        ...Object.fromEntries(await request.formData()),
      })
      const status = statuses.shift() ?? 201
      return HttpResponse.json(status === 201 ? { sid: 'SM1' } : { code: status === 400 ? 21211 : 20429 }, {
        status,
      })
    }),
  )
  return sent
}

describe('e-mail through a mail server', () => {
  it('confirms a rental in HTML and text, with its days attached and its name kept as text', async () => {
    twilio()
    const name = '<b>RØDE</b> & "mic"'
    const { renter } = await newRental({ from: 7, name })
    const mail = (await mailTo(renter.profile.email)).find(
      ({ subject }) => subject === `Rental confirmed: ${name}`,
    )

    expect(mail.text).toContain('Pickup: Mon 8 Mar 2027\nReturn: Wed 10 Mar 2027')
    expect(mail.html).toContain('&#60;b&#62;RØDE')
    expect(mail.html).not.toContain('<b>')
    expect(mail.attachments).toMatchObject([{ filename: 'rental.ics', contentType: 'text/calendar' }])
    expect(mail.attachments[0].content.toString()).toContain('DTEND;VALUE=DATE:20270311')
    expect(mail.headers.has('list')).toBe(false)
  })

  it('offers one-click unsubscribe on an optional e-mail, and lets no words become a header', async () => {
    const { profile } = await newMember()
    const subject = 'Hi\r\nBcc: thief@example.com'
    await notifyMember(site.runtime, site.runtime.db, profile.id, {
      topic: 'reviews',
      subject,
      paragraphs: [],
    })
    const [mail] = await mailTo(profile.email)

    expect(mail.subject).toBe('Hi Bcc: thief@example.com')
    expect(await mailTo('thief@example.com')).toEqual([])
    expect(mail.headerLines.map(({ line }) => line)).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^List-Unsubscribe: <http:\S+\/api\/unsubscribe\/[\w-]+\/reviews>$/),
        'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
      ]),
    )
  })

  const queue = (tx, to) => queueMail(site.runtime, tx, to, { subject: 'News', paragraphs: [] })

  it('waits out an outage, and arrives once', async () => {
    expectConsoleError(/a job failed/)
    await stopMailServer()
    await queue(site.runtime.db, 'patient@example.com')
    expect(await retryNow()).toBe(1)
    expect(await mailTo('patient@example.com')).toEqual([])

    await startMailServer()
    expect([await retryNow(), await retryNow()]).toEqual([1, 0])
    expect(await mailTo('patient@example.com')).toHaveLength(1)
  })

  it('is not sent when its transaction fails, nor retried for a mailbox that does not exist', async () => {
    const failing = site.runtime.db.transaction((tx) =>
      queue(tx, 'never@example.com').then(() => tx.rollback()),
    )
    await expect(failing).rejects.toThrow()
    await queue(site.runtime.db, 'nobody@example.com')
    expect(await retryNow()).toBe(0)
    expect(await mailTo('never@example.com')).toEqual([])
  })
})

describe('a text message through Twilio', () => {
  const text = () =>
    queueSms(site.runtime, site.runtime.db, '+61491570156', { text: 'Sam’s kit, 8 – 10 Mar' })

  it('is posted as a form, and retried while Twilio is busy or down', async () => {
    expectConsoleError(/a job failed/)
    const sent = twilio(429, 503)
    await text()
    expect([await retryNow(), await retryNow(), await retryNow()]).toEqual([1, 1, 0])
    expect(sent.at(-1)).toEqual({
      auth: `Basic ${btoa('AC123:token')}`,
      To: '+61491570156',
      From: '+61491570006',
      Body: "Kitaroo: Sam's kit, 8 - 10 Mar",
    })
  })

  it('is not retried when the number is refused', async () => {
    const sent = twilio(400)
    await text()
    expect(await retryNow()).toBe(0)
    expect(sent).toHaveLength(1)
  })
})
