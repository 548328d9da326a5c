import { gzipSync } from 'node:zlib'
import { callApi } from './support/fixtures'
import { open } from './support/screens'
import { violationsOn } from './support/sweep/inspect'
import { DESKTOP, expect, PHONE, test } from './support/test'

const BUDGET_BYTES = 200_000

async function someListing(page) {
  const [listing] = await callApi(page, 'POST /api/products/filter', { body: { name: 'sony a7' } })
  return { ...listing, path: `/equipment/${listing.slug}` }
}

const PAGES = {
  home: () => '/',
  search: () => '/search?name=sony',
  listing: async (page) => (await someListing(page)).path,
}

for (const [name, pathOf] of Object.entries(PAGES)) {
  test(`${name} loads at most 200 kB of JavaScript on a first visit`, async ({ page }) => {
    const scripts = []
    page.on(
      'response',
      (response) => response.request().resourceType() === 'script' && scripts.push(response.body()),
    )
    await page.goto(await pathOf(page), { waitUntil: 'networkidle' })

    const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0)
    console.log(`${name}: ${(bytes / 1000).toFixed(1)} kB of JavaScript, gzip`)
    expect(scripts.length).toBeGreaterThan(0)
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES)
  })

  test(`axe finds nothing on ${name} before a visitor touches it`, async ({ page }) => {
    for (const { viewport } of [DESKTOP, PHONE]) {
      await page.setViewportSize(viewport)
      await open(page, await pathOf(page))
      expect(await violationsOn(page), `at ${viewport.width} px`).toEqual([])
    }
  })

  test(`${name} is marked as a demo`, async ({ page }) => {
    await page.goto(await pathOf(page))
    for (const { viewport } of [DESKTOP, PHONE]) {
      await page.setViewportSize(viewport)
      await expect(page.getByRole('link', { name: 'Demo controls' }).first()).toBeVisible()
    }
  })
}

test('no link asks for its page before it is followed', async ({ page }) => {
  const asked = []
  page.on('request', (request) => request.headers().rsc && asked.push(new URL(request.url()).pathname))
  await page.goto('/', { waitUntil: 'networkidle' })
  const footer = page.getByRole('contentinfo')
  await footer.getByRole('link', { name: 'Blog' }).hover()
  await footer.getByRole('link', { name: 'About' }).click()
  await expect(page).toHaveURL('/about')
  expect(asked).toEqual(['/about'])
})

test('search and a listing read without JavaScript', async ({ openBrowser }) => {
  const page = await openBrowser({ ...DESKTOP, javaScriptEnabled: false })
  const { name } = await someListing(page)
  await page.goto('/search?name=sony+a7')
  await page.getByRole('link', { name }).first().click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
  await expect(page).toHaveTitle(new RegExp(name.slice(0, 7)))
})

test('an unknown page or listing is a real 404', async ({ request }) => {
  for (const path of ['/no-such-page', '/no-such/page', '/equipment/no-such-listing']) {
    const response = await request.get(path)
    expect(response.status(), path).toBe(404)
    expect(await response.text()).toContain('Bugger')
  }
})

test('markup cannot run a script, because it lacks the nonce', async ({ page, faults }) => {
  faults.expect(/Content Security Policy|CSP violation/)
  await open(page, '/')
  const refused = page.waitForEvent('console', (message) => message.text().includes('CSP violation'))
  await page.evaluate(() =>
    document.body.insertAdjacentHTML('beforeend', '<img src="data:," onerror="window.ran = true">'),
  )
  await refused
  expect(await page.evaluate(() => window.ran)).toBeUndefined()
})

test('a visitor continues as a demo member in one click', async ({ page }) => {
  await open(page, '/demo')
  await page
    .getByRole('button', { name: /^Continue as/ })
    .first()
    .click()
  await expect(page.getByRole('button', { name: 'Account menu' })).toBeVisible()
})
