import { advance, booksOf, callApi, logInAsNewMember } from './support/fixtures'
import { confirm, postStatus, openOrder, section, startRental } from './support/rental-life'
import { button, open, snapshot } from './support/screens'
import { DESKTOP, expect, PHONE, test } from './support/test'

test('a renter hears that their owner is suspended, and the operator releases the payout', async ({
  openBrowser,
}) => {
  const [desk, phone] = [await openBrowser(DESKTOP), await openBrowser(PHONE)]
  const { owner, renter, orderId } = await startRental(desk, phone, [0, 2])
  await openOrder(owner)
  await expect(section(desk, 'Money so far')).toContainText(/Deposit cost.*US\$8\.50.*US\$91\.50/)
  await snapshot(desk, 'deposit-cost')
  for (const status of ['Accepted', 'PickedUp', 'Returned', 'Completed'])
    await postStatus(owner, orderId, status)

  // An open page would go on asking as the member who was logged in before.
  await desk.goto('about:blank')
  const { token } = await logInAsNewMember(desk, { operator: true })
  const body = { message: 'Under review' }
  await callApi(desk, `POST /api/admin/members/${owner.profile.id}/suspend`, { token, body })
  await openOrder(renter)
  await expect(phone.getByRole('main')).toContainText('account is suspended')
  await snapshot(phone, 'owner-suspended')
  await postStatus(renter, orderId, 'Completed')
  expect(await booksOf(desk, orderId)).toMatchObject({ refunded: 50_000, transferred: 0 })

  await phone.goto('about:blank')
  await logInAsNewMember(phone, { operator: true })
  await open(phone, '/admin?filter=money')
  await expect(phone.getByRole('main')).toContainText(
    /This payout \(earnings\) waits because its owner, .+, is suspended/,
  )
  await snapshot(phone, 'held-payout-queue')

  await open(desk, `/admin/orders/${orderId}`)
  await snapshot(desk, 'held-payout')
  await button(desk, 'Release to the owner').click()
  await expect(desk.getByRole('dialog')).toContainText('US$91.50')
  await snapshot(desk, 'release-payout')
  await confirm(desk, 'Release to the owner')
  await advance(desk, 0)
  expect(await booksOf(desk, orderId)).toMatchObject({ transferred: 9150 })
})
