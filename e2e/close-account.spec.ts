import { readFile } from 'node:fs/promises'
import { callApi, logInAsNewMember, newMember, publishGear, requestRental } from './support/fixtures'
import { button, field, open, snapshot } from './support/screens'
import { expect, PHONE, test } from './support/test'

test('a member downloads their data, and closes their account once no order is open', async ({
  openBrowser,
}) => {
  const page = await openBrowser(PHONE)
  const owner = await logInAsNewMember(page)
  const listing = await publishGear(page, owner)
  const { order_id } = await requestRental(page, await newMember(page), listing)

  await open(page, '/settings/account')
  await expect(page.getByRole('region', { name: 'Your data' })).toContainText('You have an open order')
  await expect(button(page, 'Close my account')).toBeDisabled()
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download my data').click(),
  ])
  expect(JSON.parse(await readFile(await download.path(), 'utf8')).lendings).toMatchObject([{ order_id }])

  await callApi(page, `POST /api/orders/${order_id}/status`, { ...owner, body: { status: 'Declined' } })
  await open(page, '/settings/account')
  await button(page, 'Close my account').click()
  const dialog = page.getByRole('dialog')
  await field(dialog, 'Type your e-mail address to confirm').fill(owner.profile.email)
  await snapshot(page, 'close-account')
  await button(dialog, 'Close my account').click()

  await expect(page.getByRole('heading', { name: 'Your account is closed' })).toBeVisible()
  expect((await page.request.get(`/equipment/${listing.slug}`)).status()).toBe(404)
  await page.goto('/settings/account')
  await expect(page).toHaveURL('/login')
})
