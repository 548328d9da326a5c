import {
  callApi,
  dayFromToday,
  logInAsNewMember,
  newMember,
  photoFile,
  publishGear,
  requestRental,
} from './support/fixtures'
import { button, field, open, pickDay, pickSuburb, snapshot } from './support/screens'
import { DESKTOP, expect, PHONE, test } from './support/test'

const DESCRIPTION = 'Well looked after, and ready for a long day of shooting.'
const PRIVATE_ADDRESS = '12 Example Street'

const chooseCategory = (page) => page.getByRole('radiogroup').getByRole('radio').first().check()

/** What each kind asks between its title and its price. */
const KINDS = [
  {
    type: 'equipment',
    choice: 'Equipment',
    ownSteps: [
      chooseCategory,
      async (page) => {
        await field(page, 'Brand').fill('Hasselblad')
        await field(page, 'Model').fill('X2D 100C')
        await field(page, 'Equipment details').fill(DESCRIPTION)
        await field(page, 'Excellent').check()
        await field(page, 'Replacement Value').fill('14000')
      },
    ],
  },
  {
    type: 'location',
    choice: 'Location',
    ownSteps: [
      chooseCategory,
      async (page) => {
        await field(page, 'Ceiling height').fill('4.5')
        await field(page, 'Floor space').fill('120')
        await field(page, 'Number of people').fill('15')
        await field(page, 'Overview').fill(DESCRIPTION)
      },
      (page) => field(page, 'Wi-Fi').check(),
    ],
  },
]

const tab = (page, name) => page.getByRole('tab', { name })
const price = (page) => page.getByRole('textbox', { name: 'Price' })
const heading = (page) => page.getByRole('heading', { level: 1 })

async function fillInWizard(page, { choice, ownSteps }) {
  const steps = [
    () => page.getByRole('radio', { name: choice }).check(),
    () => field(page, 'Listing name').fill('First name'),
    ...ownSteps,
    async () => {
      await price(page).fill('100')
      await page.reload()
      await expect(price(page)).toHaveValue('100')
    },
    async () => {
      await field(page, 'Choose photos').setInputFiles(await photoFile())
      await expect(page.getByAltText('Photo 1')).toBeVisible()
    },
    async () => {
      await pickSuburb(page, 'Suburb', 'Fitzroy')
      await page.getByLabel(/(Pickup|Street) address/).fill(PRIVATE_ADDRESS)
    },
  ]
  await open(page, '/add-new')
  for (const [index, fillIn] of steps.entries()) {
    await fillIn(page)
    await button(page, 'Next step').click()
    await expect(page.getByText(`Step ${index + 1}/${steps.length}`)).toBeVisible()
  }
}

for (const device of [PHONE, DESKTOP]) {
  for (const kind of KINDS) {
    test(`an owner lists, edits and unpublishes ${kind.type} at ${device.viewport.width} px`, async ({
      openBrowser,
    }) => {
      const page = await openBrowser(device)
      const owner = await logInAsNewMember(page)

      await test.step('create, with a reload midway, then preview and publish', async () => {
        await fillInWizard(page, kind)
        await button(page, 'Preview').click()
        await expect(heading(page)).toHaveText('First name')
        await expect(page.getByText(DESCRIPTION)).toBeVisible()
        await button(page, 'Save').click()
        await expect(page.getByRole('dialog')).toContainText('Your listing is now live')
        await page.getByRole('link', { name: 'View listing' }).click()
        await page.waitForURL(`/${kind.type}/first-name-*`)
      })
      const firstAddress = page.url()

      await test.step('edit, and keep the changes through a reload and a preview', async () => {
        await page.getByRole('link', { name: 'Edit', exact: true }).last().click()
        await field(page, 'Listing name').fill('Second name')
        await tab(page, 'Price').click()
        await price(page).fill('9')
        await page.reload()
        await expect(price(page)).toHaveValue('9')

        await tab(page, 'Title').click()
        await button(page, 'Save').click()
        await expect(page.getByText('The listing is active. You must fill in')).toBeVisible()
        await expect(tab(page, 'Price')).toHaveAccessibleName(/has errors/)
        await expect(price(page)).toBeFocused()
        await snapshot(page, `editor-${kind.type}`)
        await price(page).fill('200')

        await button(page, 'Preview').click()
        await expect(heading(page)).toHaveText('Second name')
        await expect(page.getByText('US$210').first()).toBeVisible()
        await button(page, 'Save').click()
        await expect(page.getByText('Your changes are saved.')).toBeVisible()
      })

      await test.step('the old address leads to the new one, which keeps the street private', async () => {
        const moved = await page.request.get(firstAddress, { maxRedirects: 0 })
        expect([moved.status(), moved.headers().location]).toEqual([
          308,
          expect.stringContaining('/second-name-'),
        ])
        expect(await (await page.request.get(firstAddress)).text()).not.toContain(PRIVATE_ADDRESS)
      })

      await test.step('unpublish', async () => {
        await button(page, 'Close').click()
        await button(page, 'More for Second name').click()
        await page.getByRole('menuitem', { name: 'Unpublish' }).click()
        await expect(button(page, 'Publish Second name')).toBeVisible()
        expect(await callApi(page, 'GET /api/settings/listings', owner)).toMatchObject([
          { status: 'draft', price: 200 },
        ])
        expect((await page.request.get(firstAddress)).status()).toBe(404)
      })
    })
  }

  test(`an owner manages several listings at ${device.viewport.width} px`, async ({ openBrowser }) => {
    const page = await openBrowser(device)
    const owner = await logInAsNewMember(page)
    const camera = await publishGear(page, owner)
    await publishGear(page, owner, { name: 'RØDE NTG5 shotgun microphone with boom pole' })
    await callApi(page, 'POST /api/settings/listing/studio/create', {
      ...owner,
      body: { name: 'Daylight loft' },
    })
    await requestRental(page, await newMember(page), camera, [10, 12])
    const rows = page.getByRole('list', { name: 'Your listings' }).getByRole('listitem')

    await open(page, '/listings')
    await field(page, 'Select all on this page').check()
    await snapshot(page, 'listings')
    await button(page, 'Block dates').click()
    await pickDay(page.getByRole('dialog'), await dayFromToday(page, 11))
    await button(page.getByRole('dialog'), 'Save').click()
    await expect(page.getByText('1 booking clashes with your changes')).toBeInViewport()
    await snapshot(page, 'clash')

    await page.getByRole('searchbox', { name: 'Search your listings' }).fill('loft')
    await page.keyboard.press('Enter')
    await expect(rows).toHaveCount(1)
    await button(page, 'More for Daylight loft').click()
    await page.getByRole('menuitem', { name: 'Duplicate' }).click()
    await expect(field(page, 'Listing name')).toHaveValue('Daylight loft (copy)')
    await snapshot(page, 'draft')

    await button(page, 'Close').click()
    await button(page, 'More for Daylight loft').click()
    await page.getByRole('menuitem', { name: 'Delete' }).click()
    await button(page, 'Delete listing').click()
    await expect(rows.getByRole('heading')).toHaveText([/copy/, /RØDE/, /Sony/])
  })
}

test('two tabs share a new draft, and do not overwrite each other on a saved listing', async ({
  openBrowser,
  faults,
}) => {
  faults.expect(/status of 409/)
  const first = await openBrowser(PHONE)
  const second = await first.context().newPage()
  const { id } = await publishGear(first, await logInAsNewMember(first))

  await open(first, '/add-new/equipment/step-2')
  await open(second, '/add-new/equipment/step-2')
  await field(first, 'Listing name').pressSequentially('Typed in one tab')
  await expect(field(second, 'Listing name')).toHaveValue('Typed in one tab')

  for (const page of [first, second]) await page.goto(`/listings/edit/equipment/${id}`)
  await field(first, 'Listing name').fill('Saved first')
  await field(second, 'Listing name').fill('Saved second')
  await button(first, 'Save').click()
  await expect(heading(first)).toContainText('Saved first')
  await button(second, 'Save').click()
  await expect(second.getByRole('dialog')).toContainText('Saved first')
  await snapshot(second, 'conflict')
  await button(second, 'Save mine').click()
  await expect(heading(second)).toContainText('Saved second')
})
