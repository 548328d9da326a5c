import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { http, HttpResponse } from 'msw'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { setOperator } from '@/server/accounts'
import { doctor } from '@/server/command/doctor/doctor'
import { printDemoLogins } from '@/server/command/print-demo'
import { readArguments } from '@/server/command/read-arguments'
import { holdsDemoData } from '@/server/demo'
import { readSuburbSheet, replaceSuburbs, searchSuburbs } from '@/server/places'
import { readConfig } from '@/server/platform/config/read-config'
import { network } from '../../support/network'
import { newMember, startSite } from '../../support/site'
import { startStandIns } from '../../support/stand-ins'
import { packageRoot, postgresUrl } from '../../support/test-database'

const site = startSite()

describe('arguments', () => {
  it('give help that names every command', () => {
    const names = [
      'start',
      'worker',
      'migrate',
      'backup',
      'restore',
      'grant-operator',
      'load-suburbs',
      'doctor',
    ]
    for (const name of names) expect(readArguments(['--help']).help).toContain(`\n  ${name} `)
    expect(readArguments(['restore', '-h']).help).toContain('--keep-files')
  })

  it.each([
    ['restore', 'Usage: kitaroo restore <file>'],
    ['migrate now', 'Usage: kitaroo migrate'],
    ['backup --dev', 'That option is not known'],
    ['constructor', 'There is no command "constructor"'],
  ])('refuse `%s`', (line, sentence) => expect(() => readArguments(line.split(' '))).toThrow(sentence))
})

describe("an operator's own suburbs", () => {
  const header = 'Name,State,Postcode,Latitude,Longitude,Time_zone\n'

  it('replace the built-in ones, which can be brought back', async () => {
    const records = readSuburbSheet(`${header}Newtown Flats,NT,800,-12.46,130.84,Australia/Darwin\n`)
    await replaceSuburbs(site.runtime, records)
    expect(await searchSuburbs(site.runtime.db, 'Newtown')).toMatchObject([{ suburb: 'Newtown Flats' }])
    expect(records[0].postCode).toBe('0800')
    expect(await replaceSuburbs(site.runtime)).toBeGreaterThan(17_000)
  })

  it.each([
    [
      `${header}Nowhere,XX,3000,south,144,Australia/Melbourne`,
      /Row 2: state must be.*\nRow 2: latitude must be/,
    ],
    [header, /holds no suburbs/],
    [`${header}"open`, /is not CSV/],
  ])('are refused whole when the file is %j', (text, sentence) =>
    expect(() => readSuburbSheet(text)).toThrow(sentence),
  )
})

describe('the doctor', () => {
  let standIns
  beforeAll(async () => void (standIns = await startStandIns()))
  afterAll(() => standIns.close())

  function examine(changes = {}, status = 200) {
    const answer = (body) => () => HttpResponse.json(body, { status })
    network.use(
      http.get(
        'https://api.twilio.com/2010-04-01/Accounts/AC1.json',
        answer({ status: 'active', type: 'Full' }),
      ),
      http.get('https://api-ap4.pusher.com/apps/1/channels', answer({ channels: {} })),
      http.post(
        'https://www.google.com/recaptcha/api/siteverify',
        answer({ 'error-codes': ['invalid-input-response'] }),
      ),
      http.get('https://graph.facebook.com/:version/2', answer({ id: '2' })),
      http.get('https://cms.example.com/*', answer({ data: [] })),
    )
    const config = readConfig({
      ...standIns.liveSettings,
      ...{ APP_MODE: 'demo', STRIPE_SECRET_KEY: 'sk_test_1', DATA_DIR: site.runtime.config.dataDir },
      ...{ DATABASE_URL: site.runtime.config.databaseUrl, CONTENT_URL: 'https://cms.example.com' },
      ...{ TWILIO_ACCOUNT_SID: 'AC1', TWILIO_AUTH_TOKEN: 'hiddenToken', TWILIO_FROM: 'Kitaroo' },
      ...{ PUSHER_APP_ID: '1', PUSHER_KEY: 'key', PUSHER_SECRET: 'hiddenSecret' },
      ...{ RECAPTCHA_SITE_KEY: 'key', RECAPTCHA_SECRET_KEY: 'hiddenSecret' },
      ...{ FACEBOOK_APP_ID: '2', FACEBOOK_APP_SECRET: 'hiddenSecret' },
      ...changes,
    })
    return { config, packageRoot }
  }

  /** The stand-in knows only its live key, which a demo's settings would refuse. */
  const withKey = (installation, secretKey) => ({
    ...installation,
    config: { ...installation.config, stripe: { ...installation.config.stripe, secretKey } },
  })

  const SERVICES = [
    'Storage',
    'Stripe',
    'Connect',
    'Balance',
    'E-mail',
    'Twilio',
    'Pusher',
    'Content',
    'reCAPTCHA',
    'Facebook',
  ]

  it('passes each service that answers', async () => {
    const report = await doctor(withKey(examine(), standIns.liveSettings.STRIPE_SECRET_KEY))
    for (const name of SERVICES) {
      expect(report).toMatch(new RegExp(`^ok +${name} `, 'm'))
    }
    expect(report).toMatch(
      postgresUrl ? /^ok +Database .* up to date/m : /^note +Database .*Stop the server/m,
    )
    expect(standIns.mail).toEqual([])
  })

  it('fails a payout schedule that would drain the money held for others', async () => {
    const installation = withKey(examine(), standIns.liveSettings.STRIPE_SECRET_KEY)
    const account = {
      country: 'AU',
      default_currency: 'aud',
      settings: { payouts: { schedule: { interval: 'weekly' } } },
    }
    network.use(
      http.get(`${standIns.liveSettings.STRIPE_API_URL}/v1/account`, () => HttpResponse.json(account)),
    )
    await expect(doctor(installation)).rejects.toThrow(/^FAIL +Balance .*payout schedule to manual/m)
  })

  it('reports every one that does not, and quotes no secret', async () => {
    const notAFolder = join(site.runtime.config.dataDir, 'file')
    await writeFile(notAFolder, '')
    const SMTP_URL = standIns.liveSettings.SMTP_URL.replace('standIn', 'hidden')
    const broken = examine({ SMTP_URL, DATA_DIR: notAFolder }, 401)
    const { message } = await doctor(withKey(broken, 'sk_live_hidden')).catch((error) => error)
    for (const name of SERVICES) {
      expect(message).toMatch(new RegExp(`^FAIL +${name} `, 'm'))
    }
    expect(message).not.toContain('hidden')
  })
})

// Last, because the doctor refuses Stripe keys on a database that has a demo member.
describe('a database', () => {
  it('counts as a demo from its first demo member', async () => {
    expect(await holdsDemoData(site.runtime.db)).toBe(false)
    await newMember()
    expect(await holdsDemoData(site.runtime.db)).toBe(true)
  })

  it('that drops just after the start does not end the site', async () => {
    const lost = () => {
      throw new Error('Connection terminated unexpectedly')
    }
    const log = { warn: vi.fn() }
    await printDemoLogins({ ...site.runtime, db: { select: lost }, log })
    expect(log.warn).toHaveBeenCalledWith(
      { err: new Error('Connection terminated unexpectedly') },
      expect.any(String),
    )
  })

  it("gives and takes the operator's role by address, in any case", async () => {
    const { email } = (await newMember()).profile
    expect(await setOperator(site.runtime.db, email.toUpperCase(), true)).toMatchObject({ isOperator: true })
    expect(await setOperator(site.runtime.db, email, false)).toMatchObject({ isOperator: false })
    expect(await setOperator(site.runtime.db, 'nobody@example.com', true)).toBeUndefined()
  })
})
