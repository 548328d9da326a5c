import { booksOf, callApi, dayFromToday, logInAsNewMember, photoFile } from './support/fixtures'
import { activate, moveTo, typeInto } from './support/keyboard'
import { button, field, hydrated, open } from './support/screens'
import { expect, test } from './support/test'

const link = (scope, name) => scope.getByRole('link', { name }).first()

async function listCamera(page, name) {
  async function goOnTo(step) {
    await activate(button(page, 'Next step'))
    await expect(page.getByText(`Step ${step}/7`)).toBeVisible()
    await expect(page.getByRole('heading', { level: 1 })).toBeFocused()
  }
  await activate(link(page.getByRole('banner'), 'List your gear'))
  await goOnTo(1)
  await typeInto(field(page, 'Listing name'), name)
  await goOnTo(2)
  await activate(page.getByRole('radio').first(), 'Space')
  await goOnTo(3)
  await typeInto(field(page, 'Brand'), 'Leica')
  await typeInto(field(page, 'Model'), 'Q3')
  await activate(page.getByRole('radio').first(), 'Space')
  await typeInto(field(page, 'Equipment details'), 'A fixed 28mm lens and two batteries.')
  await typeInto(field(page, 'Replacement Value'), '9000')
  await goOnTo(4)
  await typeInto(field(page, 'Price'), '100')
  await goOnTo(5)
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    activate(field(page, 'Choose photos'), 'Space'),
  ])
  await chooser.setFiles(await photoFile())
  await expect(page.getByAltText('Photo 1')).toBeVisible()
  await goOnTo(6)
  await typeInto(page.getByRole('combobox', { name: 'Suburb' }), 'Fitzroy')
  await page.getByRole('option', { name: 'Fitzroy' }).first().waitFor()
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await goOnTo(7)
  await activate(button(page, 'Save'))
  await expect(page.getByRole('dialog')).toContainText('Your listing is now live')
}

/** A calendar is one stop for Tab, and the arrows move within it. */
async function chooseDays(page, offsets) {
  await moveTo(page.locator('[data-day][tabindex="0"]:visible').first())
  for (const offset of offsets) {
    const day = await dayFromToday(page, offset)
    const focusedDay = () => page.evaluate(() => document.activeElement.dataset.day)
    while ((await focusedDay()) < day) await page.keyboard.press('ArrowRight')
    expect(await focusedDay()).toBe(day)
    await page.keyboard.press('Enter')
  }
}

test('gear is listed, found, paid for and accepted by keyboard alone', async ({ openBrowser }) => {
  const [owner, renter] = [await openBrowser(), await openBrowser()]
  const { profile } = await logInAsNewMember(owner)
  const { token } = await logInAsNewMember(renter)
  const camera = `Leica Q3 street kit ${profile.id}`

  await test.step('list', async () => {
    await open(owner, '/')
    await listCamera(owner, camera)
    await activate(button(owner.getByRole('dialog'), 'Close').first())
    await owner.waitForURL('/listings')
  })

  await test.step('find', async () => {
    await open(renter, '/')
    await typeInto(field(renter, 'What'), `${camera}\n`)
    await renter.waitForURL('/search?*')
    await activate(link(renter.getByRole('main'), new RegExp(`^${camera}`)))
    await expect(renter.getByRole('heading', { level: 1 })).toHaveText(camera)
    await hydrated(renter)
  })

  await test.step('book and pay', async () => {
    await chooseDays(renter, [10, 12])
    await activate(button(renter, 'Add to cart').first())
    await activate(button(renter, 'Continue to payment'))
    await typeInto(field(renter, 'Card number'), '4242424242424242')
    await activate(button(renter, 'Pay US$105'))
    await expect(renter.getByRole('heading', { name: 'Request sent' })).toBeVisible()
  })

  await test.step('accept', async () => {
    await activate(button(owner, 'Account menu'))
    await activate(link(owner.getByRole('banner'), 'Lendings'))
    await activate(button(owner, 'Accept'))
    await activate(owner.getByRole('dialog').getByRole('button', { name: 'Accept' }))
    await expect(owner.getByRole('dialog')).toBeHidden()
    await expect(button(owner, 'Accept')).toBeHidden()
    await expect(owner.getByRole('main')).toBeFocused()

    const [order] = await callApi(renter, 'GET /api/rentals/tenant', { token })
    expect(await booksOf(owner, order.order_id)).toMatchObject({ held: 0, captured: 10_500 })
  })
})
