import { readdirSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { freePort } from '../scripts/cluster/free-port'
import { runCommand, startInstance, startWorker } from '../scripts/cluster/instance'
import { findPostgres, startPostgres } from '../scripts/cluster/postgres'
import { startStandIns } from '../tests/support/stand-ins'

test.skip(!findPostgres(), "Live mode needs PostgreSQL's programs.")

const METRICS_TOKEN = 'private-metrics-token'
const password = 'PrivateAperture28'
let postgres, standIns, settings, site, worker

test.beforeAll(async () => {
  ;[postgres, standIns] = await Promise.all([startPostgres(), startStandIns()])
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'kitaroo-e2e-'))
  settings = { ...standIns.liveSettings, DATABASE_URL: postgres.url, DATA_DIR, METRICS_TOKEN }
  site = await startInstance(settings, ['--no-jobs'])
})

test.afterAll(async () => {
  await Promise.all([site?.stop(), worker?.stop()])
  standIns.close()
  await Promise.all([postgres.remove(), rm(settings.DATA_DIR, { recursive: true })])
})

const get = (path, token = '') =>
  fetch(site.url + path, { redirect: 'manual', headers: { authorization: `Bearer ${token}` } })

const post = (path, body = {}, token = '') =>
  fetch(site.url + path, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { authorization: `Bearer ${token}` },
  })

async function signUpAndAskForCode(email) {
  const { data } = await (await post('/api/register', { email, password })).json()
  expect((await post('/api/verify/email/send', {}, data.access_token)).status).toBe(200)
  return data.access_token
}

test('nothing of the demo is there', async () => {
  expect(await postgres.query('select 1 from members union all select 1 from listings')).toEqual([])
  const calls = readdirSync('app/api/demo', { recursive: true }).filter((file) => file.endsWith('route.ts'))
  expect(calls.length).toBeGreaterThan(5)
  for (const path of calls.map((file) => `/api/demo/${file.replace('/route.ts', '')}`)) {
    const statuses = [(await get(path)).status, (await post(path)).status]
    expect(new Set(statuses.filter((status) => status !== 405)), path).toEqual(new Set([404]))
  }
  for (const path of ['/demo', '/demo/identity/vs_1', '/demo/onboarding/link_1']) {
    expect((await get(path)).status, path).toBe(404)
  }
  expect(await (await get('/')).text()).not.toContain('href="/demo')
  expect(site.printed.stdout).not.toContain('password')
})

test('every answer has the security headers, and cookies are secure', async () => {
  for (const path of ['/', '/api/health', '/icon.svg', '/no/such/page', '/cart']) {
    expect(Object.fromEntries((await get(path)).headers), path).toMatchObject({
      'strict-transport-security': 'max-age=31536000',
      'x-frame-options': 'DENY',
      'x-content-type-options': 'nosniff',
      'permissions-policy': expect.stringMatching(/geolocation=\(self\), camera=\(self.*payment=\(self/),
      'x-request-id': expect.any(String),
    })
  }
  expect((await get('/')).headers.get('content-security-policy')).toContain("frame-ancestors 'none'")
  const { headers } = await get('/rentals')
  expect(headers.get('set-cookie')).toMatch(/; Secure/)
  // Behind a proxy, the address that the instance listens on means nothing to a browser.
  expect(headers.get('location')).toMatch(/^\//)
})

test('a page and its scripts hold no secret', async () => {
  const page = await (await get('/')).text()
  const scripts = [...new Set(page.match(/\/_next\/static\/[\w./~-]+\.js/g))]
  expect(scripts.length).toBeGreaterThan(0)
  const sent = page + (await Promise.all(scripts.map(async (path) => (await get(path)).text()))).join()
  for (const secret of [...standIns.secrets, METRICS_TOKEN, postgres.url])
    expect(sent.includes(secret), secret).toBe(false)
})

test('mail waits for a worker, as the metrics show to those with the token', async () => {
  const token = await signUpAndAskForCode('private.person@example.com')
  expect((await get('/metrics', 'another-metrics-token')).status).toBe(404)
  const metrics = await (await get('/metrics', METRICS_TOKEN)).text()
  expect(metrics).toMatch(/^kitaroo_jobs\{state="ready"\} [1-9]/m)
  expect(metrics).toMatch(/^kitaroo_queue_age_seconds \d/m)
  expect(metrics).toMatch(/^kitaroo_unsettled_cents\{status="parked"\} 0/m)
  expect(metrics).toMatch(/^kitaroo_http_request_duration_seconds_count\{.*route="\/api\/register".*\} 1/m)
  expect(standIns.mail).toEqual([])

  worker = await startWorker(settings)
  await expect.poll(() => standIns.mail.map(({ to }) => to.text)).toContain('private.person@example.com')
  const grant = () => runCommand(['grant-operator', 'private.person@example.com'], settings).ended
  expect(await grant()).toMatchObject({ status: 1, stderr: expect.stringContaining('e-mailed code') })
  const [code] = /^\d{6}$/m.exec(standIns.mail[0].text)
  expect((await post('/api/verify/email', { code }, token)).status).toBe(200)
  expect(await grant()).toMatchObject({ status: 0, stdout: expect.stringContaining('is now an operator') })
})

test('the logs hold no secret or personal detail, even when things fail', async () => {
  worker ??= await startWorker(settings)
  const token = await signUpAndAskForCode('full.private@example.com')
  await expect.poll(() => worker.printed.stdout).toContain('The mailbox of <[e-mail]> is full')
  await get('/api/private-token/feed.ics?email=private@example.com')

  await postgres.query('alter table members rename to mislaid')
  const failed = await post('/api/login', { email: 'private.person@example.com', password })
  const statuses = [failed.status, (await get('/user/private-person?token=private')).status]
  await postgres.query('alter table mislaid rename to members')
  expect(statuses).toEqual([500, 500])

  await expect.poll(() => site.printed.stdout).toContain('"path":"/user/[slug]"')
  const logs = [site, worker].map(({ printed }) => printed.stdout + printed.stderr).join('\n')
  expect(logs).toMatch(new RegExp(`"level":"error".*${failed.headers.get('x-request-id')}.*does not exist`))
  const secrets = new RegExp([...standIns.secrets, token, 'private[.@-]', '[.=]private', password].join('|'))
  expect(logs.split('\n').filter((line) => secrets.test(line))).toEqual([])
})

test('a client cannot get round a rate limit by naming another address', async () => {
  const body = JSON.stringify({ name: 'Sam', email: 'sam@example.com', message: 'Do you have a shop front?' })
  const statuses = []
  for (let number = 1; number <= 11; number++) {
    const headers = { 'x-forwarded-for': `203.0.113.${number}`, 'x-socket-address': `203.0.113.${number}` }
    statuses.push((await fetch(`${site.url}/api/contact`, { method: 'POST', headers, body })).status)
  }
  expect(statuses).toEqual([...Array(10).fill(200), 429])
})

test('a database that a demo has seeded is refused', async () => {
  await postgres.query('create database demo')
  const place = { DATABASE_URL: postgres.url.replace(/postgres$/, 'demo'), DATA_DIR: settings.DATA_DIR }
  const demo = runCommand(['start'], { ...place, CURRENCY: 'aud', PORT: await freePort() })
  await demo.until(() => demo.printed.stdout.includes('Adding the demo listings'))
  await demo.stop('SIGKILL')

  const live = await runCommand(['start'], { ...settings, ...place, PORT: await freePort() }).ended
  expect(live).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^The database has been used by a demo.*\n$/),
  })
})

test('a demo is refused on the live database', async () => {
  const place = {
    DATABASE_URL: postgres.url,
    DATA_DIR: settings.DATA_DIR,
    CURRENCY: 'aud',
    PORT: await freePort(),
  }
  const demo = await runCommand(['start'], place).ended
  expect(demo).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^The database belongs to a live site/),
  })
})
