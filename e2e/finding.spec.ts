import { dayFromToday } from './support/fixtures'
import { button, field, hydrated, open, snapshot } from './support/screens'
import { DESKTOP, expect, PHONE, test } from './support/test'

const heading = (page) => page.getByRole('heading', { level: 1 })

test('a renter searches in a phrase, narrows by brand and opens the map', async ({ openBrowser }) => {
  const page = await openBrowser(DESKTOP)
  await open(page, '/search?name=camera%20near%20Fitzroy')
  await expect(heading(page)).toHaveText('“camera” for rent near Fitzroy 3065')
  await expect(field(page, 'Keywords')).toHaveValue('camera')

  await page.getByRole('checkbox', { name: /^Sony \d+$/ }).check()
  await button(page, 'Show results').click()
  await expect(page.getByRole('link', { name: 'Remove filter: Sony' })).toBeVisible()
  await page.keyboard.press('Tab')
  await expect(page.getByRole('link', { name: /^Remove filter/ }).first()).toBeFocused()

  await page.getByRole('link', { name: 'Show map' }).click()
  await page
    .getByTitle(/^\d+ listings? in /)
    .first()
    .press('Enter')
  await expect(
    page
      .getByRole('region', { name: /^\d+ listings? in / })
      .getByRole('link')
      .first(),
  ).toBeVisible()
  await snapshot(page, 'search-map')
  await page.setViewportSize(PHONE.viewport)
  await page.reload()
  await hydrated(page)
  await expect(page.getByRole('group', { name: 'Map of the results' })).toBeVisible()
  await snapshot(page, 'search-map')
})

test('on a phone the filters make way for the results, and Back closes their calendar', async ({
  openBrowser,
}) => {
  const page = await openBrowser(PHONE)
  await open(page, '/search')
  await page.getByRole('link', { name: 'Top rated' }).click()
  await page.waitForURL(/sort=/)
  await button(page, 'Filters').click()
  await button(page, 'Show results').click()
  await expect(button(page, 'Filters')).toHaveAttribute('aria-expanded', 'false')
  await page.waitForURL(/radius_km=/)

  await button(page, 'Filters').click()
  await field(page, 'When').click({ position: { x: 24, y: 20 } })
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.goBack()
  await expect(page.getByRole('dialog')).toBeHidden()
})

test('a search says why it drops dates that nobody could rent', async ({ page }) => {
  for (const [from, to, reason] of [
    [-3, 3, 'That pickup date has passed'],
    [3, 400, 'A rental lasts at most 365 days'],
  ]) {
    const [start, end] = [await dayFromToday(page, from), await dayFromToday(page, to)]
    await open(page, `/search?start_date=${start}&end_date=${end}`)
    await expect(page.getByText(`${reason}, so this search is for any dates.`)).toBeVisible()
    await expect(field(page, 'When')).toHaveValue('Any dates')
    await expect(page.getByRole('heading', { name: /^\d+ results$/ })).toBeVisible()
  }
})

test('filters, popular lists and landing pages work without JavaScript', async ({ openBrowser }) => {
  const page = await openBrowser({ ...DESKTOP, javaScriptEnabled: false })
  await page.goto('/search?type=location')
  await field(page, 'Capacity').selectOption('10')
  const day = await dayFromToday(page, 300)
  await field(page, 'Pickup').fill(day)
  await field(page, 'Return').fill(day)
  await button(page, 'Show results').click()
  await expect(page.getByRole('link', { name: 'Remove filter: 10 or more people' })).toBeVisible()
  await expect(page).toHaveURL(new RegExp(`start_date=${day}&end_date=${day}`))
  await expect(field(page, 'When')).toBeHidden()
  await snapshot(page, 'search-studios')

  await page.goto('/')
  const popular = page.getByRole('group', { name: 'Popular lists' })
  await popular.getByRole('radio', { name: 'Top products' }).check()
  await expect(popular.getByRole('link').first()).toHaveAttribute('href', /^\/(equipment|location)\//)
  await snapshot(page, 'home')

  await page.goto('/category/cameras')
  await page
    .getByRole('main')
    .getByRole('link', { name: /^Melbourne \d+$/ })
    .click()
  await expect(heading(page)).toHaveText('Cameras for rent in Melbourne')
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', /\/rent\/melbourne\/cameras$/)
  await page.setViewportSize(PHONE.viewport)
  await snapshot(page, 'landing')
})

test('a browsing page exists only for what we have', async ({ request }) => {
  const expected = {
    '/category': 200,
    '/brands': 200,
    '/equipment': 200,
    '/location': 200,
    '/rent/sydney': 200,
    '/category/nope': 404,
    '/rent/atlantis': 404,
    '/rent/sydney/nope': 404,
  }
  for (const [path, status] of Object.entries(expected)) {
    expect((await request.get(path)).status(), path).toBe(status)
  }
})

test('Back returns to the same place far down a page', async ({ page }) => {
  await open(page, '/')
  await page.mouse.move(5, 5)
  const city = page.getByRole('main').getByRole('link', { name: 'Melbourne', exact: true })
  await city.scrollIntoViewIfNeeded()
  await city.hover()
  const { y } = await city.boundingBox()
  await city.click()
  await expect(page.getByRole('heading', { name: /results$/ })).toBeVisible()
  await page.goBack()
  await expect.poll(async () => (await city.boundingBox()).y).toBeCloseTo(y, -1)
})
