import { callApi, logInAsNewMember } from './support/fixtures'
import { hydrated, snapshot } from './support/screens'
import { expect, PHONE, test } from './support/test'

test.use(PHONE)

test('an owner sets up payouts and deletes them', async ({ page }) => {
  const owner = await logInAsNewMember(page)
  const [{ id }] = await callApi(page, 'GET /api/settings/payouts', owner)
  await callApi(page, `DELETE /api/settings/payouts/${id}`, owner)
  await page.goto('/settings/payouts')

  const form = page.getByRole('dialog', { name: 'Payout details' })
  // A press before hydration does nothing.
  await expect(async () => {
    if (!(await form.isVisible()))
      await page.getByRole('button', { name: 'Set up payouts' }).click({ timeout: 1000 })
    await expect(form).toBeVisible({ timeout: 1000 })
  }).toPass({ timeout: 20_000 })
  await form.getByLabel('Legal name').fill('Zoë Nguyễn')
  await form.getByLabel('Date of birth').fill('29021992')
  await form.getByLabel('I am registered for GST').check()
  await form.getByRole('button', { name: 'Save' }).click()
  await expect(form).toContainText('An ABN is needed to be registered for GST')
  await snapshot(page, 'payout-form')
  await form.getByLabel('ABN (optional)').fill('51824753556')
  await form.getByRole('button', { name: 'Save' }).click()

  await page.getByRole('button', { name: 'Continue to Stripe' }).click()
  await page.getByRole('button', { name: 'Finish setting up' }).click()
  const details = page.getByRole('region', { name: 'Payout details' })
  await expect(details).toContainText(/Active.*29\/02\/1992.*51 824 753 556/)
  await snapshot(page, 'payouts-active')

  const confirm = page.getByRole('button', { name: 'Delete payout' })
  await expect(async () => {
    if (!(await confirm.isVisible()))
      await details.getByRole('button', { name: 'Delete' }).click({ timeout: 1000 })
    await expect(confirm).toBeVisible({ timeout: 1000 })
  }).toPass({ timeout: 20_000 })
  await confirm.click()
  await expect(page.getByText('Payout deleted!')).toBeVisible()
  await expect(details).toBeHidden()
})

test('an owner sees that their money cannot reach the bank, and mends it', async ({ page }) => {
  await logInAsNewMember(page)
  await page.goto('/settings/payouts')
  async function giveAtStripe(bank) {
    await hydrated(page)
    await page.getByRole('button', { name: 'Manage bank details' }).click()
    await page.waitForURL('/demo/onboarding/*')
    await snapshot(page, 'sandbox-onboarding')
    await page.getByRole('button', { name: bank }).click()
    await page.waitForURL('/settings/payouts')
  }

  const warning = page.getByText('Payouts cannot reach your bank')
  await giveAtStripe('Give no bank account')
  await expect(warning).toBeVisible()
  await snapshot(page, 'payouts-bank-problem')

  await giveAtStripe('Give a working bank account')
  await expect(page.getByRole('region', { name: 'Payout details' })).toBeVisible()
  await expect(warning).toBeHidden()
})
