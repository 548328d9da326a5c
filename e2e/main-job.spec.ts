import { booksOf, dayFromToday, photoFile } from './support/fixtures'
import { button, codeSentTo, field, hydrated, open, pickDay, pickSuburb } from './support/screens'
import { DESKTOP, expect, PHONE, test } from './support/test'

const PASSWORD = 'Aperture28'
const CAMERA = 'Hasselblad X2D field kit'
const OWNER = { email: 'Ola@example.com', first: 'Ola', last: 'Øberg', phone: '0491 570 156' }
const RENTER = { email: 'zoe.n@example.com', first: 'Zoë', last: 'Nguyễn', phone: '(04) 9157 0157' }

/** From the open login popup to the end of the welcome. */
async function signUp(page, { email, first, last, phone }) {
  const popup = page.getByRole('dialog')
  await button(popup, 'Sign up').click()
  await button(popup, 'Create account').waitFor()
  await field(popup, 'E-mail').fill(email)
  await field(popup, 'Password').fill(PASSWORD)
  await button(popup, 'Create account').click()

  await page.waitForURL('/sign-up/completion')
  await hydrated(page)
  await field(page, 'First name').fill(first)
  await field(page, 'Last name').fill(last)
  await field(page, 'Phone number').fill(phone)
  await pickSuburb(page, 'Suburb', 'Carlton')
  await button(page, 'Continue').click()

  await field(page, 'Confirmation code').fill(await codeSentTo(page, email))
  await button(page, 'Verify e-mail').click()
  await expect(popup).toContainText('Account created')
  await button(popup, 'Explore Kitaroo').click()
}

async function describeCamera(page) {
  async function goOnTo(step) {
    await button(page, 'Next step').click()
    await expect(page.getByText(`Step ${step}/7`)).toBeVisible()
  }
  await page.getByRole('radio', { name: 'Equipment' }).check()
  await goOnTo(1)
  await field(page, 'Listing name').fill(CAMERA)
  await goOnTo(2)
  await page.getByRole('radio', { name: 'Cameras', exact: true }).check()
  await page.getByRole('radio', { name: 'Mirrorless' }).check()
  await goOnTo(3)
  await field(page, 'Brand').fill('Hasselblad')
  await field(page, 'Model').fill('X2D 100C')
  await field(page, 'Excellent').check()
  await field(page, 'Equipment details').fill('Medium format body with the 55mm f/2.5 and two batteries.')
  await field(page, 'Replacement Value').fill('14000')
  await goOnTo(4)
  await field(page, 'Price').fill('100')
  await field(page, 'Ask for a deposit').check()
  await field(page, 'Deposit').fill('500')
  await goOnTo(5)
  await field(page, 'Choose photos').setInputFiles(await photoFile())
  await expect(page.getByAltText('Photo 1')).toBeVisible()
  await goOnTo(6)
  await pickSuburb(page, 'Suburb', 'Fitzroy')
  await page.getByLabel('Pickup address').fill('12 Example Street')
  await goOnTo(7)
}

test('one member lists a camera, another finds it and pays on a phone, and the owner accepts', async ({
  openBrowser,
}) => {
  const owner = await openBrowser(DESKTOP)
  const renter = await openBrowser(PHONE)
  let orderId

  await test.step('the owner signs up and lists the camera', async () => {
    await open(owner, '/')
    await button(owner, 'Log in').click()
    await signUp(owner, OWNER)
    await owner.getByRole('banner').getByRole('link', { name: 'List your gear' }).click()
    await describeCamera(owner)

    await button(owner, 'Save').click()
    await expect(
      owner.getByText('To keep your listing active, you need to verify your account.').first(),
    ).toBeVisible()
    await button(owner, 'Verify identity').click()
    await owner.waitForURL('/demo/identity/*')
    await hydrated(owner)
    await button(owner, 'Pass the check').click()
    await expect(owner.getByText('Your identity is verified').first()).toBeVisible()
    await button(owner, 'Save').click()
    await expect(owner.getByRole('dialog')).toContainText('Your listing is now live for others to rent.')
    await owner.getByRole('dialog').getByText('Close', { exact: true }).click()

    await button(owner, 'Account menu').click()
    await button(owner, 'Log out').click()
    await owner.waitForURL('/login')
  })

  await test.step('a visitor finds it, picks a week and signs up without losing the dates', async () => {
    await open(renter, '/')
    await field(renter, 'What').fill('hasselblad x2d field')
    await button(renter.getByRole('main'), 'Search').click()
    await renter.getByRole('link', { name: CAMERA }).first().click()
    await expect(renter.getByRole('heading', { level: 1 })).toHaveText(CAMERA)
    expect(await renter.content()).not.toMatch(/Øberg|Example Street/)

    await pickDay(renter, await dayFromToday(renter, 10))
    await pickDay(renter, await dayFromToday(renter, 16))
    await expect(renter.getByText('US$920').first()).toBeVisible()
    await button(renter, 'Add to cart').first().click()
    await signUp(renter, RENTER)
    await renter.waitForURL('/equipment/**')
    await button(renter, 'Add to cart').first().click()
  })

  await test.step('a declined card can be replaced, and the money is only held', async () => {
    await renter.waitForURL('/cart/*')
    orderId = renter.url().split('/').at(-1)
    await button(renter, 'Continue to payment').click()
    await field(renter, 'Card number').fill('4000 0000 0000 0002')
    await button(renter, 'Pay US$920').click()
    await expect(renter.getByText('Your card was declined').first()).toBeVisible()
    await field(renter, 'Card number').fill('4242 4242 4242 4242')
    await button(renter, 'Pay US$920').click()
    await expect(renter.getByRole('heading', { name: 'Request sent' })).toBeVisible()
    expect(await booksOf(renter, orderId)).toEqual({ held: 92_000, captured: 0, refunded: 0, transferred: 0 })
  })

  await test.step('the owner logs in, is taken to the request and accepts', async () => {
    await open(owner, '/lendings')
    await field(owner, 'E-mail').fill(OWNER.email.toUpperCase())
    await field(owner, 'Password').fill(PASSWORD)
    await button(owner, 'Next').click()
    await owner.waitForURL('/lendings')
    await hydrated(owner)
    await expect(owner.getByRole('main')).toContainText('Zoë N.')
    await button(owner, 'Accept').click()
    await owner.getByRole('dialog').getByRole('button', { name: 'Accept' }).click()
    await expect(owner.getByRole('dialog')).toBeHidden()
    expect(await booksOf(owner, orderId)).toEqual({ held: 0, captured: 92_000, refunded: 0, transferred: 0 })
  })

  await test.step('the renter sees it accepted, with where to go', async () => {
    await renter.getByRole('link', { name: 'Go to Rentals' }).click()
    const rentals = renter.getByRole('main')
    await expect(rentals).toContainText('Accepted')
    await expect(rentals).toContainText('Ola Øberg')
    await expect(rentals).toContainText('12 Example Street')
  })
})
