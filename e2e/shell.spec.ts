import { logInAsNewMember } from './support/fixtures'
import { button, field, hydrated, open, pickSuburb, snapshot } from './support/screens'
import { DESKTOP, expect, PHONE, test } from './support/test'

const FITZROY = { latitude: -37.7995, longitude: 144.9785 }
const locationButton = (page) => page.getByRole('banner').getByRole('link', { name: /^Location:/ })
const at = (geolocation) => ({ ...DESKTOP, geolocation, permissions: ['geolocation'] })

test('a visitor in Australia is offered their suburb, once', async ({ openBrowser }) => {
  const page = await openBrowser(at(FITZROY))
  await page.goto('/about')
  await expect(page.getByRole('dialog')).toContainText(
    'Would you like to change your location to: Fitzroy 3065',
  )
  await snapshot(page, 'confirm-location')
  await button(page, 'Yes').click()
  await expect(locationButton(page)).toContainText('Fitzroy')

  await page.goto('/', { waitUntil: 'networkidle' })
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(page.getByRole('combobox', { name: 'Where' })).toHaveValue('Fitzroy')
})

test('a visitor is asked for their position as the site starts, and a member is not', async ({
  openBrowser,
}) => {
  const countQuestions = () => {
    window.questions = 0
    navigator.geolocation.getCurrentPosition = () => window.questions++
  }
  for (const isMember of [false, true]) {
    const page = await openBrowser()
    await page.addInitScript(countQuestions)
    if (isMember) await logInAsNewMember(page)
    await open(page, '/about')
    await expect.poll(() => page.evaluate(() => window.questions)).toBe(isMember ? 0 : 1)
  }
})

test('a visitor overseas keeps the default location, and a top city changes it', async ({ openBrowser }) => {
  const page = await openBrowser(at({ latitude: 51.5, longitude: 0 }))
  await page.goto('/about', { waitUntil: 'networkidle' })
  await page.waitForFunction(() => localStorage.getItem('locationOptOut'))
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(locationButton(page)).toContainText('North Melbourne')

  await page.getByRole('contentinfo').getByRole('link', { name: 'Perth', exact: true }).click()
  await expect(page).toHaveURL(/\/search\?place=Perth/)
  await expect(locationButton(page)).toContainText('Perth')
})

test('the banner stays closed for two hours', async ({ page }) => {
  const banner = page.getByRole('complementary', { name: 'Announcement' })
  await page.clock.install()
  await open(page, '/about')
  await expect(banner).toContainText('The Launch of Kitaroo')
  await button(banner, 'Close the announcement').click()
  await expect(banner).toBeHidden()

  await page.clock.fastForward('01:58:00')
  await open(page, '/about')
  await expect(banner).toBeHidden()
  await page.clock.fastForward('02:00')
  await expect(banner).toBeVisible()
})

test('on a phone the header opens overlays, and hides while scrolling down', async ({ openBrowser }) => {
  const page = await openBrowser(PHONE)
  const header = page.getByRole('banner')
  await open(page, '/')
  await snapshot(page, 'home')
  await locationButton(page).click()
  await snapshot(page, 'location-overlay')
  await pickSuburb(page, 'Suburb', 'Newtown')
  await expect(page).toHaveURL(/\/search\?place=Newtown/)

  await header.getByRole('link', { name: 'Search gear and studios' }).click()
  await page.getByRole('dialog').getByRole('searchbox').fill('mavic')
  await page.getByRole('list', { name: 'Suggestions' }).waitFor()
  await snapshot(page, 'search-overlay')
  await page.getByRole('list', { name: 'Suggestions' }).getByRole('link').first().click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Mavic')

  // A finger scrolls in many small moves. Two jumps can merge with each other, or with the page settling.
  const swipe = (pixels) =>
    page.evaluate(async (distance) => {
      for (let moves = 0; moves < 20; moves++) {
        scrollBy(0, distance / 20)
        await new Promise(requestAnimationFrame)
      }
    }, pixels)
  await page.waitForLoadState('networkidle')
  await swipe(900)
  await expect(header).not.toBeInViewport()
  await swipe(-200)
  await expect(header).toBeInViewport()
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(200)
})

test('a slow navigation shows a progress bar until it arrives', async ({ page }) => {
  await open(page, '/about')
  await page.waitForFunction(() => localStorage.getItem('locationOptOut'))
  let arrive
  await page.route('/blog?*', (route) => void (arrive = () => route.continue()))

  await page.getByRole('contentinfo').getByRole('link', { name: 'Blog' }).click()
  await expect(page.getByRole('progressbar', { name: 'Loading the page' })).toBeVisible()
  await expect.poll(() => arrive).toBeDefined()
  await arrive()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Blog')
  await expect(page.getByRole('progressbar')).toBeHidden()
  await snapshot(page, 'blog')
})

test('going back to a page that has to be fetched shows the progress bar too', async ({ page }) => {
  await open(page, '/about')
  await page.getByRole('contentinfo').getByRole('link', { name: 'Blog' }).click()
  await page.waitForURL('/blog')
  await page.reload()
  await hydrated(page)
  let arrive
  await page.route('/about?*', (route) => void (arrive = () => route.continue()))

  await page.evaluate(() => history.back())
  await expect(page.getByRole('progressbar', { name: 'Loading the page' })).toBeVisible()
  await expect.poll(() => arrive).toBeDefined()
  await arrive()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^About/)
  await expect(page.getByRole('progressbar')).toBeHidden()
})

test('a page that sends its reader on shows the progress bar too', async ({ page }) => {
  await logInAsNewMember(page)
  let arrive
  await page.route('/rentals/active?_rsc=*', (route) => void (arrive = () => route.continue()))

  await page.goto('/rentals/active?page=9')
  await expect(page.getByRole('progressbar', { name: 'Loading the page' })).toBeVisible()
  await expect.poll(() => arrive).toBeDefined()
  await arrive()
  await expect(page).toHaveURL('/rentals/active')
  await expect(page.getByRole('progressbar')).toBeHidden()
})

test('a script that cannot be loaded reloads the page, but not twice in a minute', async ({
  page,
  faults,
}) => {
  faults.expect(/ChunkLoadError|Failed to load/)
  async function logInWithoutItsScript() {
    await page.route('/_next/static/**/*.js', (route) => route.abort())
    const failed = page.waitForEvent('requestfailed')
    await button(page, 'Log in').click()
    await failed
  }
  await page.route('/about', async (route) => {
    await page.unroute('/_next/static/**/*.js')
    await route.continue()
  })

  await open(page, '/about')
  const reloaded = page.waitForEvent('load')
  await logInWithoutItsScript()
  await reloaded
  await page.waitForLoadState('networkidle')
  await logInWithoutItsScript()
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible()
})

test('a member searches with dates, takes a quick look, saves a favourite and opens its photos and map', async ({
  page,
}) => {
  const popup = page.getByRole('dialog')
  await logInAsNewMember(page)
  await open(page, '/')
  await field(page, 'What').fill('mavic')
  await field(page, 'When').click()
  await button(popup, 'Next month').click()
  await popup
    .getByRole('button', { name: /^Tuesday/ })
    .nth(1)
    .click()
  await button(popup, 'Save').click()
  await snapshot(page, 'home')
  await button(page.getByRole('main'), 'Search').click()
  await expect(page).toHaveURL(/name=mavic&start_date=\d{4}/)

  const saved = page.waitForResponse('/api/favourites/*')
  await page
    .getByRole('button', { name: /^Favourite .*Mavic/ })
    .first()
    .click()
  await saved
  await page
    .getByRole('button', { name: /^Quick view of .*Mavic/ })
    .first()
    .click()
  await expect(popup).toContainText('Replacement value')
  await expect(popup).toContainText('for 1 day')
  await snapshot(page, 'quick-view')
  await popup.getByRole('link', { name: 'See details and dates' }).click()

  const { y, height } = await button(page, 'Enlarge photos').boundingBox()
  expect(
    await page
      .getByRole('button', { name: /^Favourite / })
      .first()
      .boundingBox(),
  ).toMatchObject({ y, height })
  await button(page, 'Enlarge photos').click()
  await expect(popup).toContainText('1 of 2')
  await page.keyboard.press('ArrowRight')
  await expect(popup).toContainText('2 of 2')
  await snapshot(page, 'lightbox')
  await page.keyboard.press('Escape')
  await page.getByRole('heading', { name: 'If you need to cancel' }).scrollIntoViewIfNeeded()
  await expect(page.getByRole('group', { name: /^Map of / }).locator('.leaflet-marker-icon')).toBeVisible()
  await snapshot(page, 'listing')
  await page.getByRole('link', { name: 'See all', exact: true }).click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Listings by')

  await page.getByRole('link', { name: 'Reviews', exact: true }).click()
  await expect(page.getByRole('heading', { name: 'Confirmed' })).toBeVisible()

  await open(page, '/profile/favourites')
  await expect(page.getByRole('navigation', { name: 'Your pages' })).toBeVisible()
  await expect(page.getByRole('button', { name: /^Favourite .*Mavic/, pressed: true })).toHaveCount(1)
})
