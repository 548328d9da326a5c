import { rm } from 'node:fs/promises'
import { expect, test } from '@playwright/test'
import { freePort, startInstance } from '../tests/support/instance'
import { openLive } from './support/open-live'
import { button, open } from './support/screens'
import { seededDataDirectory } from './support/seed-template'

// Browsers resolve every name under .localhost to this machine.
const DOMAIN = 'kitaroo.localhost'

let dataDir, instance, site, api

test.beforeAll(async () => {
  const port = await freePort()
  site = `http://www.${DOMAIN}:${port}`
  api = `http://api.${DOMAIN}:${port}`
  dataDir = await seededDataDirectory()
  instance = await startInstance({
    DATA_DIR: dataDir,
    PORT: port,
    SITE_URL: site,
    API_BASE_URL: api,
    COOKIE_DOMAIN: DOMAIN,
  })
})

test.afterAll(async () => {
  await instance.stop()
  await rm(dataDir, { recursive: true })
})

test('the browser calls the API and opens its socket at its own address, and keeps the login on the parent domain', async ({
  page,
  context,
}) => {
  const tokenCookie = async () => (await context.cookies()).find(({ name }) => name === 'userToken')
  await open(page, `${site}/demo`)
  const authorised = page.waitForResponse(`${api}/api/cart`)
  await page
    .getByRole('button', { name: /^Continue as/ })
    .first()
    .click()
  expect((await authorised).status()).toBe(200)
  expect((await tokenCookie()).domain).toBe(`.${DOMAIN}`)

  const socket = await openLive(page, `${site}/rentals`)
  expect(new URL(socket.url()).host).toBe(new URL(api).host)
  await button(page, 'Account menu').click()
  await button(page, 'Log out').click()
  await page.waitForURL(`${site}/login`)
  expect(await tokenCookie()).toBeUndefined()
})
