import {
  advance,
  booksOf,
  dayFromToday,
  logInAsNewMember,
  newMember,
  photoFile,
  publishGear,
} from './support/fixtures'
import { advanceToNotice, confirm, postStatus, openOrder, section, startRental } from './support/rental-life'
import { button, field, open, pickDay, snapshot } from './support/screens'
import { DESKTOP, expect, PHONE, test } from './support/test'

const nextStep = (page) => section(page, 'Next step')

async function addPhoto(page) {
  await field(page, 'Choose photos').setInputFiles(await photoFile())
  await expect(page.getByAltText('Photo 1', { exact: true })).toBeVisible()
}

async function review(page, words) {
  const reviews = section(page, 'Reviews')
  await reviews.getByRole('radio').last().check()
  await reviews.getByRole('textbox').fill(words)
  await button(reviews, 'Send review').click()
  await expect(reviews.getByRole('textbox')).toBeHidden()
  await expect(reviews.locator(':focus')).toContainText(words)
}

test('a rental goes from request through both handovers to payout and reviews', async ({ openBrowser }) => {
  const { owner, renter, orderId } = await startRental(
    await openBrowser(DESKTOP),
    await openBrowser(PHONE),
    [1, 3],
  )

  await test.step('the owner opens the request from the list and accepts', async () => {
    await open(owner.page, '/lendings')
    await snapshot(owner.page, 'lendings')
    await owner.page.getByRole('link', { name: 'View order' }).click()
    await expect(nextStep(owner.page)).toContainText(/Accept or decline by .* \(Melbourne time\)/)
    await snapshot(owner.page, 'pending')
    await button(owner.page, 'Accept').click()
    await confirm(owner.page, 'Accept request')
    await expect(nextStep(owner.page)).toContainText('Hand the gear to')
  })

  await test.step('the renter records the pickup on a phone', async () => {
    const { page } = renter
    await advance(page, 25)
    await open(page, owner.path)
    await expect(page).toHaveURL(renter.path)
    await snapshot(page, 'pickup-day')
    await button(page, 'Record pickup').click()
    await button(page, 'Tick all').click()
    await addPhoto(page)
    await snapshot(page, 'pickup-form')
    await page.getByLabel('Serial numbers').fill('FX3-004217')
    await page.getByLabel('Note').fill('Small scuff beside the hot shoe.')
    await confirm(page, 'Confirm pickup')
    await expect(section(page, 'Handovers')).toContainText('FX3-004217')
  })

  await test.step('the owner sees the private photo, and records the return', async () => {
    const { page } = owner
    await advance(page, 24)
    await openOrder(owner)
    await expect(page.getByAltText('Pickup photo 1')).not.toHaveJSProperty('naturalWidth', 0)
    await button(page, 'Record return').click()
    await expect(page.getByRole('dialog')).toContainText('At pickup: FX3-004217')
    await button(page, 'Tick all').click()
    await confirm(page, 'Confirm return')
    await snapshot(page, 'returned')
  })

  await test.step('both say that all is well, and the money follows', async () => {
    for (const party of [owner, renter]) {
      await openOrder(party)
      await button(party.page, 'All is well').click()
      await confirm(party.page, 'Yes, all is well')
    }
    expect(await booksOf(owner.page, orderId)).toEqual({
      held: 0,
      captured: 60_500,
      refunded: 50_000,
      transferred: 9150,
    })
  })

  await test.step('neither review shows until both are in', async () => {
    await review(renter.page, 'Spotless kit and an easy pickup.')
    await snapshot(renter.page, 'completed')
    await openOrder(owner)
    await expect(section(owner.page, 'Money so far')).toContainText('Paid out to youUS$91.50')
    await expect(section(owner.page, 'Reviews').getByRole('textbox')).toBeVisible()
    await expect(owner.page.getByText('Spotless kit')).toBeHidden()
    await review(owner.page, 'Came back early and clean.')
    await expect(section(owner.page, 'Reviews')).toContainText('Spotless kit')
    await snapshot(owner.page, 'completed')
  })

  await test.step('to anybody else the order does not exist', async () => {
    await logInAsNewMember(renter.page)
    expect((await renter.page.request.get(renter.path)).status()).toBe(404)
  })
})

test('a late cancellation refunds exactly what it showed', async ({ openBrowser }) => {
  const { owner, renter, orderId } = await startRental(
    await openBrowser(DESKTOP),
    await openBrowser(PHONE),
    [3, 5],
  )
  await postStatus(owner, orderId, 'Accepted')
  await advanceToNotice(renter, orderId, 36)

  await openOrder(renter)
  await button(renter.page, 'Cancel rental').click()
  await expect(renter.page.getByRole('dialog')).toContainText('Your refundUS$550.00')
  await renter.page.getByLabel('Message to').fill('The shoot was rained out.')
  await snapshot(renter.page, 'cancel-form')
  await confirm(renter.page, 'Cancel rental')
  await expect(nextStep(renter.page)).toContainText('your card is refunded US$550.00')
  expect(await booksOf(owner.page, orderId)).toMatchObject({ captured: 60_500, refunded: 55_000 })

  await openOrder(owner)
  await expect(nextStep(owner.page)).toContainText('The shoot was rained out.')
  await expect(section(owner.page, 'Money so far')).toContainText('Your earningsUS$41.50')
  await snapshot(owner.page, 'canceled')
})

test('an owner’s cancellation refunds everything and offers similar listings', async ({ openBrowser }) => {
  const { owner, renter, orderId } = await startRental(
    await openBrowser(DESKTOP),
    await openBrowser(PHONE),
    [10, 12],
  )
  await publishGear(owner.page, await newMember(owner.page), { name: 'Canon C70 kit' })
  await postStatus(owner, orderId, 'Accepted')

  await openOrder(owner)
  await button(owner.page, 'Cancel rental').click()
  await expect(owner.page.getByRole('dialog')).toContainText('The renter’s refundUS$605.00')
  await confirm(owner.page, 'Cancel rental')
  expect(await booksOf(owner.page, orderId)).toEqual({
    held: 0,
    captured: 60_500,
    refunded: 60_500,
    transferred: 0,
  })

  await openOrder(renter)
  await expect(nextStep(renter.page)).toContainText('your card is refunded in full')
  await expect(
    section(renter.page, 'Similar listings free on your dates').getByRole('listitem').first(),
  ).toBeVisible()
  await snapshot(renter.page, 'let-down')
})

test('gear comes back late and damaged, and the claim is paid from the deposit', async ({
  openBrowser,
  faults,
}) => {
  faults.expect(/status of 409.*\/agree/)
  const { owner, renter, orderId } = await startRental(
    await openBrowser(PHONE),
    await openBrowser(DESKTOP),
    [1, 2],
  )
  await postStatus(owner, orderId, 'Accepted')
  await advance(owner.page, 25)
  await postStatus(renter, orderId, 'PickedUp')
  await advance(owner.page, 48)

  await test.step('the owner is told that it is overdue, takes it back and claims', async () => {
    const { page } = owner
    await openOrder(owner)
    await expect(page.getByText(/^\d days? overdue$/)).toBeVisible()
    await snapshot(page, 'overdue')
    await button(page, 'Record return').click()
    await page.getByRole('checkbox', { name: 'Sony FX3' }).check()
    await confirm(page, 'Confirm return')
    await expect(section(page, 'Handovers')).toContainText('2 × Battery (missing)')

    await button(page, 'Report a problem').click()
    await field(page, 'Amount').fill('100')
    await button(page, 'Add another problem').click()
    await field(page, 'Amount for damage').fill('300')
    await field(page, 'What happened').fill('It is late, and the rear screen is cracked.')
    await addPhoto(page)
    await snapshot(page, 'claim-form')
    await confirm(page, 'Make claim')
    await expect(nextStep(page)).toContainText('needs to answer your claim')
  })

  await test.step('the owner lowers the claim while the renter is about to agree to it', async () => {
    await openOrder(renter)
    await expect(renter.page.getByAltText('Claim photo 1')).toBeVisible()
    await button(renter.page, 'Agree').click()
    await expect(renter.page.getByRole('dialog')).toContainText('US$400.00 from your deposit')

    await button(owner.page, 'Change').click()
    await field(owner.page, 'Amount for damage').fill('250')
    await snapshot(owner.page, 'change-claim')
    await confirm(owner.page, 'Change claim')

    await button(renter.page, 'Agree to claim').click()
    await expect(renter.page.getByRole('dialog')).toContainText('is now for US$350.00')
    await snapshot(renter.page, 'agree-to-claim')
    await button(renter.page, 'Go back').click()
  })

  await test.step('the renter offers less, and the owner takes it', async () => {
    const { page } = renter
    await button(page, 'Offer less').click()
    await field(page, 'Your offer').fill('120.50')
    await field(page.getByRole('dialog'), 'Message (optional)').fill('Sorry, it slipped off the tripod.')
    await snapshot(page, 'offer')
    await confirm(page, 'Make offer')
    await snapshot(page, 'disputed')

    await expect(nextStep(owner.page)).toContainText('offered US$120.50')
    await button(owner.page, 'Take offer').click()
    await expect(section(owner.page, 'Where the money goes')).toHaveText('Paid to youUS$120.50')
    await snapshot(owner.page, 'take-offer')
    await confirm(owner.page, 'Take offer')
    await expect(section(page, 'Claim: late days and damage')).toContainText('US$120.50 goes to')
  })

  await advance(owner.page, 0)
  expect(await booksOf(owner.page, orderId)).toMatchObject({ refunded: 0, transferred: 12_050 })
  await button(owner.page, 'All is well').click()
  await snapshot(owner.page, 'all-is-well')
  await confirm(owner.page, 'Yes, all is well')
  await advance(owner.page, 48)
  expect(await booksOf(owner.page, orderId)).toEqual({
    held: 0,
    captured: 60_500,
    refunded: 37_950,
    transferred: 21_200,
  })
  await openOrder(owner)
  await snapshot(owner.page, 'settled')
})

test('a longer rental applies once the owner agrees and the renter pays', async ({ openBrowser }) => {
  const { owner, renter, orderId } = await startRental(
    await openBrowser(DESKTOP),
    await openBrowser(PHONE),
    [10, 12],
  )
  await postStatus(owner, orderId, 'Accepted')
  const { page } = renter

  await openOrder(renter)
  await button(page, 'Change return date').click()
  await pickDay(page.getByRole('dialog'), await dayFromToday(page, 14))
  await expect(page.getByRole('dialog')).toContainText('You payUS$210.00')
  await snapshot(page, 'date-form')
  await confirm(page, 'Propose date')

  await openOrder(owner)
  await expect(section(owner.page, 'New return date')).toContainText('You earn anotherUS$200.00')
  await snapshot(owner.page, 'proposal')
  await button(owner.page, 'Agree to new date').click()
  await expect(section(owner.page, 'New return date')).toContainText('You have both agreed')

  await openOrder(renter)
  await button(page, 'Pay the difference').click()
  await field(page, 'Card number').fill('4000 0000 0000 0002')
  await button(page, 'Pay US$210.00').click()
  await expect(page.getByText('Your card was declined')).toBeVisible()
  await snapshot(page, 'pay-difference')
  await field(page, 'Card number').fill('4242 4242 4242 4242')
  await button(page, 'Pay US$210.00').click()
  await expect(section(page, 'Timeline')).toContainText('The return date changed')
  await expect(section(page, 'Items and price')).toContainText('Total with depositUS$815')
  expect(await booksOf(page, orderId)).toMatchObject({ held: 0, captured: 81_500 })
})
