import { logInWith } from './support/fixtures'
import { button, hydrated, open, snapshot } from './support/screens'
import { completeSignUp, register } from './support/sweep/people'
import { expect, PHONE, test } from './support/test'

test.use(PHONE)

test('a member who shows an ID in another name waits for the operator', async ({ page }) => {
  const member = await register(page)
  await completeSignUp(page, member)
  await logInWith(page, member.token, '1')
  await open(page, '/settings/account')

  await button(page, 'Verify identity').click()
  await page.waitForURL('/demo/identity/*')
  await hydrated(page)
  await snapshot(page, 'sandbox-identity')
  await button(page, 'Show an ID in another name').click()

  await expect(page.getByText('Our team is looking at your identity check')).toBeVisible()
  await expect(button(page, 'Verify identity')).toBeHidden()
  await snapshot(page, 'identity-in-review')
})
