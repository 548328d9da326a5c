import { formatDay } from '../lib/calendar/format-day'
import { dayFromToday, logInAsNewMember, publishGear } from './support/fixtures'
import { button, field, open, snapshot } from './support/screens'
import { expect, PHONE, test } from './support/test'

test.use(PHONE)

test('an owner blocks a listing from a calendar file, and takes their own feed', async ({ page }) => {
  await publishGear(page, await logInAsNewMember(page))
  const today = await dayFromToday(page, 0)
  const file = `BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART;VALUE=DATE:${today.replaceAll('-', '')}\nEND:VEVENT\nEND:VCALENDAR`

  await open(page, '/calendar/sync')
  await button(page, 'Add a calendar').click()
  await field(page, 'Upload an .ics file').setInputFiles({
    name: 'Shoots.ics',
    mimeType: 'text/calendar',
    buffer: Buffer.from(file),
  })
  await expect(page.getByRole('list', { name: 'Busy days' })).toContainText(formatDay(today))
  await button(page, 'Block these days').click()
  await expect(page.getByText('Blocks 1 day on all your listings')).toBeVisible()

  await button(page, 'Get my secret address').click()
  const feed = await page.request.get(await field(page, 'Your secret address').inputValue())
  expect(await feed.text()).toContain('BEGIN:VCALENDAR')
  await snapshot(page, 'calendar-sync')

  await page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('link', { name: 'Calendar' }).click()
  await expect(page.getByRole('region', { name: 'Chosen day' })).toContainText('Busy in Shoots')
})
