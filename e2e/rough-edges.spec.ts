import { logInAsNewMember, newMember, publishGear, requestRental } from './support/fixtures'
import { button, hydrated, open, snapshot } from './support/screens'
import { expect, PHONE, test } from './support/test'

const ODD_TITLE = `</script><img src=x onerror=alert(1)> ${'W'.repeat(80)}`

test('an odd title stays text and fits a phone, and the chat keeps what is typed', async ({
  openBrowser,
}) => {
  const page = await openBrowser(PHONE)
  const renter = await logInAsNewMember(page)
  const listing = await publishGear(page, await newMember(page), { name: ODD_TITLE })
  const { chat_id: chatId } = await requestRental(page, renter, listing)

  for (const path of [`/equipment/${listing.slug}`, `/messages/${chatId}`]) {
    await open(page, path)
    const { x, width } = await page
      .getByRole('main')
      .getByText(ODD_TITLE)
      .filter({ visible: true })
      .last()
      .boundingBox()
    expect(x + width, path).toBeLessThanOrEqual(PHONE.viewport.width)
  }

  await page.getByRole('textbox', { name: /^Message to/ }).fill('Is 9 am fine?')
  await page.reload()
  await hydrated(page)
  await button(page, 'Send').dblclick()
  await expect(page.getByRole('textbox', { name: /^Message to/ })).toBeEmpty()
  await page.reload()
  await expect(page.getByRole('log').getByText('Is 9 am fine?')).toHaveCount(1)
  await snapshot(page, 'odd-chat')
})

test('every shortcut on the demo page leads somewhere', async ({ openBrowser }) => {
  const page = await openBrowser(PHONE)
  await open(page, '/demo')
  await snapshot(page, 'demo')
  for (const link of await page.locator('a[href^="#"]').all()) {
    await expect(page.locator(await link.getAttribute('href'))).toBeVisible()
  }
})

test('the icon is where browsers look for it, and a broken address is a 404', async ({ request }) => {
  expect((await request.get('/favicon.ico')).headers()['content-type']).toMatch(/^image\//)
  expect((await request.get('/equipment/r%C3%B')).status()).toBe(404)

  const refusal = await request.get('/api/products/r%C3%B')
  expect([refusal.status(), (await refusal.json()).success]).toEqual([404, false])
})
