import AxeBuilder from '@axe-core/playwright'
import { callApi, logInAsNewMember } from './support/fixtures'
import { button, field, hydrated, open, pickSuburb, snapshot } from './support/screens'
import { expect, PHONE, test } from './support/test'

const PASSWORD = 'Aperture28'

async function memberWithPassword(page) {
  const { token, profile } = await logInAsNewMember(page)
  await callApi(page, 'POST /api/settings/account', { token, body: { password: PASSWORD } })
  return profile.email
}

async function review(page, name) {
  await snapshot(page, name)
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
}

test('a forgotten password is reset once, which logs out the other device', async ({
  openBrowser,
  faults,
}) => {
  const [laptop, page] = [await openBrowser(), await openBrowser(PHONE)]
  const email = await memberWithPassword(laptop)

  await open(page, '/about')
  await button(page, 'Profile').click()
  await field(page, 'E-mail').fill(email)
  await review(page, 'login-popup')
  await button(page, 'Forgot password?').click()
  await button(page, 'Reset').click()
  await expect(page.getByRole('dialog', { name: 'Sent!' })).toContainText(email)
  await review(page, 'restore-sent')

  await open(page, `/demo?to=${email}`)
  await page.getByRole('link', { name: 'Choose a new password' }).first().click()
  await page.waitForURL(/reset-password/)
  const link = page.url()
  await hydrated(page)
  await field(page, 'New password').fill('Shutter250')
  await review(page, 'reset')
  await button(page, 'Save password').click()
  await button(page, 'Continue').click()
  await page.waitForURL('/')

  await open(page, '/settings/account')
  await expect(page.getByRole('region', { name: 'Logged-in devices' }).getByRole('listitem')).toHaveCount(1)
  await page.goto(link)
  await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible()

  faults.expect(/status of 401/)
  await laptop.goto('/settings/account')
  await expect(laptop).toHaveURL('/login')
})

test('a sign-up for a taken address looks like any other, and its e-mail leads back in', async ({
  openBrowser,
}) => {
  const [laptop, page] = [await openBrowser(), await openBrowser(PHONE)]
  const email = await memberWithPassword(laptop)

  await open(page, '/sign-up')
  await field(page, 'E-mail').fill(email)
  await field(page, 'Password').fill('Forgotten11')
  await button(page, 'Create account').click()
  await expect(page.getByRole('heading', { name: 'Finish signing up' })).toBeVisible()
  await hydrated(page)
  await field(page, 'First name').fill('Zoë')
  await field(page, 'Last name').fill('Nguyễn')
  await field(page, 'Phone number').fill('0491 570 006')
  await pickSuburb(page, 'Suburb', 'North Melbourne')
  await page.locator('main button[type=submit]').click()
  await expect(page.getByText('the e-mail has a way back into it instead')).toBeVisible()
  await review(page, 'sign-up-taken')

  await callApi(page, 'POST /api/demo/clock', { body: { advance_hours: 0 } })
  await open(page, `/demo?to=${email}`)
  await page.getByRole('link', { name: 'Choose a new password' }).first().click()
  await page.waitForURL(/reset-password/)
  await hydrated(page)
  await field(page, 'New password').fill('Shutter250')
  await button(page, 'Save password').click()
  await button(page, 'Continue').click()
  await page.waitForURL('/')
  await open(page, '/settings/profile-info')
  await expect(field(page, 'First name')).toHaveValue('Demo')
})

test('an idle logout explains itself, and each tab gets its work back', async ({ openBrowser, faults }) => {
  faults.expect(/status of 401/)
  const page = await openBrowser()
  const context = page.context()
  const email = await memberWithPassword(page)
  await context.clearCookies()

  async function logIn() {
    await hydrated(page)
    await field(page, 'E-mail').fill(email)
    await field(page, 'Password').fill(PASSWORD)
    await page.getByRole('checkbox', { name: 'Stay signed in' }).uncheck()
    await button(page, 'Next').click()
  }

  await page.goto('/add-new/equipment/step-2')
  await logIn()
  await page.waitForURL('/add-new/equipment/step-2')
  await hydrated(page)
  await field(page, 'Listing name').fill('Half-written listing')

  const other = await context.newPage()
  await open(other, '/settings/payouts')
  await other.getByRole('button', { name: 'Edit' }).click()
  await field(other, 'Legal name').fill('Half-written name')

  // The browser drops a cookie by its own clock, which a test cannot move.
  const { expires } = (await context.cookies()).find(({ name }) => name === 'userToken')
  expect(expires - Date.now() / 1000).toBeLessThanOrEqual(601)
  await context.clearCookies({ name: /^user(Token|Status)$/ })
  for (const tab of [page, other]) {
    await expect(tab.getByText('You were logged out after 10 idle minutes')).toBeVisible({ timeout: 15_000 })
  }
  await review(page, 'idle-logout')

  await logIn()
  await expect(field(page, 'Listing name')).toHaveValue('Half-written listing')
  await other.waitForURL('/settings/payouts')
  await hydrated(other)
  await other.getByRole('button', { name: 'Edit' }).click()
  await expect(field(other, 'Legal name')).toHaveValue('Half-written name')
})
