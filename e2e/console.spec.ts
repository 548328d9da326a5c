import { booksOf, callApi, logInAsNewMember, newMember, photoFile, publishGear } from './support/fixtures'
import { confirm, postStatus, section, startRental } from './support/rental-life'
import { button, field, hydrated, open, snapshot } from './support/screens'
import { DESKTOP, expect, PHONE, test } from './support/test'

async function follow(page, name, heading) {
  await page.getByRole('link', { name, exact: true }).click()
  await expect(page.getByRole('heading', { level: 1, name: heading })).toBeVisible()
  await hydrated(page)
}

test('the operator reads the evidence and settles a dispute', async ({ openBrowser }) => {
  const page = await openBrowser(DESKTOP)
  const { owner, renter, orderId } = await startRental(page, page, [0, 2])
  const post = ({ token }, path, options) => callApi(page, `POST /api/${path}`, { token, ...options })
  await postStatus(owner, orderId, 'Accepted')
  await postStatus(owner, orderId, 'PickedUp')
  const [photo] = await post(owner, `orders/${orderId}/photos`, {
    multipart: { 'photos[]': await photoFile() },
  })
  const claim = { kind: 'damage', amount: 20_000, reason: 'The screen is cracked', photos: [photo.id] }
  const { id: claimId } = await post(owner, `orders/${orderId}/claims`, { body: claim })
  await post(renter, `orders/${orderId}/claims/${claimId}/reject`, { body: { message: 'It came that way' } })
  const { number, chat_id: chatId } = await callApi(page, `GET /api/orders/${orderId}`, renter)
  await post(renter, `chats/${chatId}/messages`, { body: { text: 'Sorry, it slipped' } })

  await logInAsNewMember(page, { operator: true })
  await open(page, `/admin/find?search=${renter.profile.email}`)
  await follow(page, `Order ${number}`, `Order ${number}`)
  await button(page, 'Step in').click()
  await field(page, 'Reason').fill('We will look at this today')
  await confirm(page, 'Step in')

  await page.getByRole('navigation', { name: 'Console' }).getByRole('link', { name: 'Queue' }).click()
  await expect(page.getByRole('heading', { level: 1, name: 'Queue' })).toBeVisible()
  await follow(page, `Order ${number}`, `Order ${number}`)
  await expect(section(page, 'Claims')).toContainText('It came that way')
  await expect(page.getByAltText('The owner’s claim, photo 1')).toBeVisible()
  await expect(section(page, 'Messages')).toContainText('Sorry, it slipped')
  await snapshot(page, 'dispute')

  await button(page, 'Settle the dispute').click()
  const award = field(page, 'To the owner, from the deposit')
  await award.fill('501')
  await expect(page.getByText('You can award at most')).toBeVisible()
  await award.fill('120.50')
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0)
  await page.getByRole('radio', { name: 'Complete' }).check()
  await expect(section(page, 'Where the money goes')).toContainText(
    /renter.*\$379\.50.*owner.*\$212\.00.*\$13\.50/,
  )
  await field(page, 'Reason').fill('The message admits the fall')
  await snapshot(page, 'settle')
  await confirm(page, 'Settle and send the money')

  await expect(section(page, 'History')).toContainText('Settled a dispute')
  expect(await booksOf(page, orderId)).toMatchObject({ refunded: 37_950, transferred: 21_200 })
})

test('a member reports a listing, cannot see the console, and the operator takes it down on a phone', async ({
  openBrowser,
}) => {
  const page = await openBrowser(PHONE)
  const owner = await newMember(page)
  const listing = await publishGear(page, owner)
  expect((await page.request.get('/admin')).status()).toBe(404)
  await logInAsNewMember(page)
  const refused = await page.request.get('/admin/audit')
  expect(refused.status()).toBe(404)
  expect(await refused.text()).not.toContain('Audit log')

  await open(page, `/equipment/${listing.slug}`)
  await button(page, 'Report this listing').click()
  await page.getByRole('radio', { name: 'Stolen or unsafe gear' }).check()
  await snapshot(page, 'report')
  await confirm(page, 'Send report')

  await logInAsNewMember(page, { operator: true })
  await open(page, `/admin/listings/${listing.id}`)
  await follow(page, 'Stolen or unsafe gear', 'Report on a listing')
  await snapshot(page, 'reported')
  await button(page, 'Take down').click()
  await field(page, 'Reason').fill('Its serial number is on the stolen list')
  await confirm(page, 'Take down')
  await expect(page.getByText('Acted on')).toBeVisible()

  await page.context().addCookies([{ name: 'userToken', value: owner.token, domain: '127.0.0.1', path: '/' }])
  await open(page, '/listings')
  await expect(page.getByText('Its serial number is on the stolen list')).toBeVisible()
  await snapshot(page, 'taken-down')
})
