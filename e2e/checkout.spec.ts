import {
  addToCart,
  advance,
  booksOf,
  callApi,
  logInAsNewMember,
  newMember,
  photoFile,
  publishGear,
  requestRental,
} from './support/fixtures'
import { button, field, open, snapshot } from './support/screens'
import { DESKTOP, expect, PHONE, test } from './support/test'

test('a renter whose dates were taken moves to the next free ones, leaves a note and passes 3-D Secure', async ({
  openBrowser,
}) => {
  const page = await openBrowser(PHONE)
  const owner = await newMember(page)
  const listing = await publishGear(page, owner, { is_deposit: true, deposit: 500 })
  const group = await addToCart(page, await logInAsNewMember(page), listing, [10, 12])
  await requestRental(page, await newMember(page), listing, [11, 14])

  await open(page, '/cart')
  await expect(page.getByText('Already booked on these dates')).toBeVisible()
  await snapshot(page, 'cart-taken')
  await button(page, 'Use these dates').click()
  await expect(page.getByText('Date changed!').first()).toBeVisible()
  await page.getByRole('link', { name: 'Checkout' }).click()

  await button(page, 'Continue to payment').click()
  await field(page, 'Preferred pickup time').selectOption('9:30 am')
  await field(page, 'Note to the owner').fill('A wedding in Daylesford')
  await page.getByRole('button', { name: /^3-D Secure/ }).click()
  await snapshot(page, 'checkout')
  await button(page, 'Pay US$605').click()
  await button(page, 'Fail the check').click()
  await expect(page.getByRole('region', { name: 'Payment' }).getByRole('alert')).toBeVisible()
  await button(page, 'Pay US$605').click()
  await expect(page.getByRole('dialog', { name: '3-D Secure' })).toBeVisible()
  await snapshot(page, 'challenge')
  await button(page, 'Pass the check').click()

  await expect(page.getByRole('heading', { name: 'Request sent' })).toBeVisible()
  expect(await booksOf(page, group.id)).toMatchObject({ held: 60_500, captured: 0 })
  expect((await callApi(page, `GET /api/orders/${group.id}`, owner)).preferences).toEqual({
    pickup_time: '09:30',
    return_time: null,
    note: 'A wedding in Daylesford',
  })
})

/** A rental that went out today and came back damaged, with the claim agreed and both reviews in. */
async function finishRental(page, owner, renter) {
  const listing = await publishGear(page, owner, {
    is_deposit: true,
    deposit: 500,
    pickup_address: '12 Example Street',
  })
  const { order_id: id, chat_id } = await requestRental(page, renter, listing, [0, 6])
  const post = ({ token }, path, body) => callApi(page, `POST /api/orders/${id}/${path}`, { token, body })
  await post(owner, 'status', { status: 'Accepted' })
  await callApi(page, `POST /api/chats/${chat_id}/messages`, {
    ...renter,
    body: { text: 'I am outside now.' },
  })

  const multipart = { 'photos[]': await photoFile() }
  const [photo] = await callApi(page, `POST /api/orders/${id}/photos`, { ...owner, multipart })
  await post(owner, 'handovers', {
    kind: 'pickup',
    checklist: [{ listing_id: listing.id, name: 'Battery', is_present: true }],
    serial_numbers: [{ listing_id: listing.id, serial: 'FX3-0042' }],
    photos: [photo.id],
  })
  await post(owner, 'status', { status: 'Returned' })
  const claim = await post(owner, 'claims', { amount: 12_000, reason: 'The rear screen is cracked.' })
  await post(renter, `claims/${claim.id}/agree`, { message: 'Sorry, it slipped.' })
  for (const party of [owner, renter]) await post(party, 'status', { status: 'Completed' })
  await post(renter, 'review', { rating: 4, text: 'Charged, clean and ready on time.' })
  await post(owner, 'review', { rating: 5, text: 'Honest about a mishap.' })
  await advance(page, 0)
  return { id, listing }
}

test('a finished rental has a tax invoice, an evidence pack and public reviews', async ({ openBrowser }) => {
  const page = await openBrowser(DESKTOP)
  const owner = await newMember(page)
  const body = {
    legal_name: 'Example Hire Pty Ltd',
    date_of_birth: '01/02/1990',
    abn: '51824753556',
    is_gst_registered: true,
  }
  await callApi(page, 'POST /api/settings/payouts', { ...owner, body })
  const { id, listing } = await finishRental(page, owner, await logInAsNewMember(page))

  await open(page, `/rentals/${id}/receipt`)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tax invoice')
  await expect(page.getByRole('article')).toContainText('ABN 51 824 753 556')
  await expect(page.getByRole('row', { name: 'GST included in the rent' })).toContainText('US$36.36')
  await snapshot(page, 'receipt')

  await open(page, `/rentals/${id}/evidence`)
  await expect(page.getByRole('img', { name: 'Pickup by the owner, photo 1' })).toHaveJSProperty(
    'naturalWidth',
    1200,
  )
  for (const text of ['12 Example Street', 'FX3-0042', 'The rear screen is cracked.', 'I am outside now.'])
    await expect(page.getByRole('article')).toContainText(text)
  await page.emulateMedia({ media: 'print' })
  await expect(button(page, 'Print')).toBeHidden()
  await snapshot(page, 'evidence-print')

  const visitor = await openBrowser(PHONE)
  await open(visitor, `/equipment/${listing.slug}`)
  await expect(visitor.getByText('Charged, clean and ready on time.')).toBeVisible()
  await snapshot(visitor, 'listing')
  await visitor.getByRole('link', { name: 'View profile' }).click()
  await expect(visitor.getByRole('heading', { level: 1 })).toHaveText(owner.profile.name)
  await expect(visitor.getByRole('main')).toContainText('Acceptance rate100%')
  await snapshot(visitor, 'profile')

  await logInAsNewMember(visitor)
  expect((await visitor.request.get(`/rentals/${id}/receipt`)).status()).toBe(404)
})
