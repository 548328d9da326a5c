import { readFile } from 'node:fs/promises'
import {
  addToCart,
  callApi,
  dayFromToday,
  logInAsNewMember,
  logInWith,
  newMember,
  photoFile,
  publishGear,
  requestRental,
} from './support/fixtures'
import { button, field, open, snapshot } from './support/screens'
import { DESKTOP, expect, PHONE, test } from './support/test'

const PDF = '%PDF-1.4 a certificate of currency'

test('a renter is told who will see their certificate, and the owner opens it before accepting', async ({
  openBrowser,
}) => {
  const [page, ownersPage] = [await openBrowser(PHONE), await openBrowser(DESKTOP)]
  const owner = await logInAsNewMember(ownersPage)
  await callApi(page, 'POST /api/settings/profile', { ...owner, body: { requires_insured_renters: true } })
  const listing = await publishGear(page, owner)
  const renter = await logInAsNewMember(page)

  await open(page, '/settings/insurance')
  await button(page, 'Add your policy').click()
  await expect(page.getByText('An owner who requires insurance can open it')).toBeVisible()
  await field(page, 'Insurer').fill('Wattle Mutual')
  await field(page, 'Policy number').fill('WM-0042')
  await field(page, 'Expiry date').fill(await dayFromToday(page, 200))
  await field(page, 'Certificate of currency').setInputFiles({
    name: 'cover.pdf',
    mimeType: 'application/pdf',
    buffer: Buffer.from(PDF),
  })
  await snapshot(page, 'policy-form')
  await button(page, 'Save policy').click()
  await expect(page.getByText('Policy saved!').first()).toBeVisible()

  const group = await addToCart(page, renter, listing)
  await open(page, '/cart')
  await page.getByRole('link', { name: 'Checkout' }).click()
  await expect(page.getByRole('heading', { name: /will see your insurance/ })).toBeVisible()
  await snapshot(page, 'checkout-insured')
  await button(page, 'Continue to payment').click()
  await field(page, 'Card number').fill('4242 4242 4242 4242')
  await button(page, 'Pay US$105').click()
  await expect(page.getByRole('heading', { name: 'Request sent' })).toBeVisible()
  await callApi(page, 'DELETE /api/settings/insurance', renter)
  await open(page, `/rentals/${group.id}`)
  await snapshot(page, 'order-insured-renter')

  await open(ownersPage, `/lendings/${group.id}`)
  await snapshot(ownersPage, 'order-insured-owner')
  await button(ownersPage, 'Accept').click()
  const dialog = ownersPage.getByRole('dialog')
  await expect(dialog).toContainText(/Wattle Mutual.*has removed this policy since the request/)
  await snapshot(ownersPage, 'accept-insured')
  const [download] = await Promise.all([
    ownersPage.waitForEvent('download'),
    button(dialog, 'Download certificate').click(),
  ])
  expect(await readFile(await download.path(), 'utf8')).toBe(PDF)
  await expect(dialog).toBeVisible()
})

test('an order still shows its parties the cover that its listing has dropped', async ({ openBrowser }) => {
  const page = await openBrowser(DESKTOP)
  const [owner, renter] = [await newMember(page), await newMember(page)]
  const listing = await publishGear(page, owner)
  const { order_id: id } = await requestRental(page, renter, listing)
  const multipart = { 'photos[]': await photoFile() }
  const [other] = await callApi(page, 'POST /api/settings/listing/photos', { ...owner, multipart })
  await callApi(page, `POST /api/settings/listings/${listing.id}/photos`, {
    ...owner,
    body: { photos: [other.id] },
  })
  const [cover] = listing.photos
  expect((await page.request.get(cover.url)).status()).toBe(404)

  await logInWith(page, renter.token)
  await open(page, `/rentals/${id}`)
  await expect(page.locator(`img[src="${cover.url}"]`)).not.toHaveJSProperty('naturalWidth', 0)
})
