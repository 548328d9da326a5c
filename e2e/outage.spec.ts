import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { expect, test as base } from '@playwright/test'
import pg from 'pg'
import { routes } from '../lib/routes/routes'
import { startInstance } from '../scripts/cluster/instance'
import { findPostgres, startPostgres } from '../scripts/cluster/postgres'
import { callApi, logInAsNewMember, newMember, publishGear } from './support/fixtures'
import { button, field, open, snapshot } from './support/screens'
import { DESKTOP, PHONE } from './support/test'

const AWAY = 'The site cannot reach its database just now. Try again in a moment'

let postgres, dataDir, site
const test = base.extend({ baseURL: ({ playwright: _ }, use) => use(site?.url) })
test.skip(!findPostgres(), "An outage needs PostgreSQL's programs.")

test.beforeAll(async () => {
  postgres = await startPostgres(['-c', 'fsync=off'])
  dataDir = await mkdtemp(join(tmpdir(), 'kitaroo-e2e-'))
  const database = { DATABASE_URL: postgres.url, DATABASE_QUERY_SECONDS: '3' }
  site = await startInstance({ ...database, DATA_DIR: dataDir, DEMO_SEED: 'off' })
})

test.afterAll(async () => {
  await site?.stop()
  await Promise.all([postgres.remove(), rm(dataDir, { recursive: true })])
})

async function duringOutage(work) {
  await postgres.stop()
  await work().finally(postgres.start)
}

test('pages, photos, sitemaps and calls answer 503 while the database is away, and 200 after', async ({
  page,
}) => {
  const listing = await publishGear(page, await logInAsNewMember(page))
  const paths = [
    '/',
    '/search?name=sony',
    routes.listing(listing),
    '/rentals',
    listing.photos[0].url,
    '/sitemap.xml',
    `/api/products/${listing.id}`,
    '/api/health/ready',
  ]
  const answers = () =>
    Promise.all(
      paths.map(async (path) => {
        const answer = await page.request.get(path)
        return [path, answer.status(), answer.headers()['retry-after']]
      }),
    )

  await duringOutage(async () => {
    expect(await answers()).toEqual(paths.map((path) => [path, 503, '5']))
    for (const encoding of ['gzip', 'identity']) {
      const home = await page.request.get('/', { headers: { 'accept-encoding': encoding } })
      expect(await home.text()).toContain(AWAY)
      expect(home.headers()).toMatchObject({ 'cache-control': 'no-store', 'x-frame-options': 'DENY' })
    }
    expect((await page.request.head('/')).status()).toBe(503)
  })
  expect(await answers()).toEqual(paths.map((path) => [path, 200, undefined]))
})

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test.describe(`on a ${name}`, () => {
    test.use(device)

    test('the page says to try again, and that leads back to it, still logged in', async ({ page }) => {
      await logInAsNewMember(page)
      await duringOutage(async () => {
        await page.goto('/settings/account')
        await expect(page.getByText(AWAY)).toBeVisible()
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
        await snapshot(page, 'try-again')
      })
      await page.getByRole('link', { name: 'Try again' }).click()
      await expect(page.getByRole('heading', { name: 'Password' })).toBeVisible()
      await expect(page).toHaveURL('/settings/account')
    })

    test('a form says why it was not sent, keeps what was typed and works at the next try', async ({
      page,
    }) => {
      const { token, profile } = await logInAsNewMember(page)
      await open(page, '/contact')
      await field(page, 'Message').fill('Is there a tripod near Fitzroy?')

      await duringOutage(async () => {
        await button(page, 'Send message').click()
        await expect(page.getByText(AWAY)).toBeVisible()
        await snapshot(page, 'form-during-outage')
      })
      await expect(field(page, 'Message')).toHaveValue('Is there a tripod near Fitzroy?')
      await button(page, 'Send message').click()
      await expect(page.getByText('Message sent')).toBeVisible()
      expect(await callApi(page, 'GET /api/settings/profile', { token })).toMatchObject({ id: profile.id })
      expect(await page.context().cookies()).toContainEqual(expect.objectContaining({ value: token }))
    })
  })
}

test('a chat message that is sent during an outage is kept, and goes when the chat is next opened', async ({
  page,
}) => {
  const other = await newMember(page)
  await logInAsNewMember(page)
  await open(page, `/messages/new?to=${other.profile.id}`)
  await page.getByRole('textbox', { name: /^Message to/ }).fill('Is it free on Friday?')

  await duringOutage(async () => {
    await button(page, 'Send').click()
    await expect(page.getByText('Your message was not sent.')).toBeVisible()
  })
  await page.reload()
  const stored = () => postgres.query(`select from messages where text = 'Is it free on Friday?'`)
  await expect.poll(stored, { timeout: 30_000 }).toHaveLength(1)
})

test('a page whose query waits too long says so', async ({ page }) => {
  const holder = new pg.Client(postgres.url)
  await holder.connect()
  await holder.query('begin; lock table listings')
  const answer = await page.goto('/search').finally(() => holder.end())

  expect(answer.status()).toBe(503)
  await expect(page.getByText('That took too long, so it was stopped. Try again in a moment')).toBeVisible()
})
