import { readFile } from 'node:fs/promises'
import { callApi, logInAsNewMember, photoFile } from './support/fixtures'
import { button, field, open, snapshot } from './support/screens'
import { DESKTOP, expect, PHONE, test } from './support/test'

const DETAILS = 'Serviced last month and packed in a padded case.'

const SHEET = `Our stock
Item;Category;Brand;Model;Qty;Condition;Price;Replacement value;Suburb;Postcode;Details;Shelf
RØDE boom kit;Audio;RØDE;NTG5;3;good;$35.00;850;Darwin;800;${DETAILS};A1
Zeiss 21mm;Lenses;Zeiss;Milvus;1;new;60;$2,400.00;St Kilda;3182;${DETAILS};A2
Sandbag;Grip and support;;;20;fair;10;30;St Kilda;3182;${DETAILS};B1
Slider;Sliders and dollies;Rhino;Arc;1;good;1.200;900;Richmond;;${DETAILS};B2
`

const chooseSheet = (page, content) =>
  field(page, 'Choose a sheet').setInputFiles({
    name: 'stock.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(content),
  })

const card = (page, name) => page.getByRole('listitem').filter({ has: page.getByRole('heading', { name }) })

async function dropPhoto(page, target) {
  const bytes = [...(await photoFile()).buffer]
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer()
    transfer.items.add(new File([new Uint8Array(content)], 'boom.jpg', { type: 'image/jpeg' }))
    return transfer
  }, bytes)
  await target.dispatchEvent('drop', { dataTransfer })
}

for (const [device, settings] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(settings)

    test('an owner imports a sheet, adds photos and publishes', async ({ page }) => {
      const { token } = await logInAsNewMember(page)
      await open(page, '/listings')
      await page.getByRole('link', { name: 'Import a sheet' }).click()
      await chooseSheet(page, SHEET)
      await expect(page.getByText('Importing will make 3 drafts.')).toBeVisible()
      await expect(page.getByText('Price “1.200” could mean 1200 or 1.2')).toBeVisible()
      await snapshot(page, 'import-preview')

      await button(page, 'Import 3 rows').click()
      await expect(page.getByRole('heading', { name: /^Import(ing|ed) stock.csv/ })).toBeVisible()
      await open(page, '/listings/import')
      await expect(page.getByRole('heading', { name: 'Imported stock.csv' })).toBeVisible()
      await snapshot(page, 'import-done')

      const downloading = page.waitForEvent('download')
      await button(page, 'Excel export').click()
      await chooseSheet(page, await readFile(await (await downloading).path()))
      await expect(page.getByText('Importing this sheet would change nothing.')).toBeVisible()
      await button(page, 'Choose another sheet').click()

      await page.getByRole('link', { name: 'Add photos and publish' }).click()
      await dropPhoto(page, card(page, 'RØDE boom kit'))
      await field(page, 'Add photos to Zeiss 21mm').setInputFiles(await photoFile())
      await expect(page.getByText('Ready to publish')).toHaveCount(2)
      await expect(button(page, 'Publish Sandbag')).toBeDisabled()
      await snapshot(page, 'import-photos')

      await button(page, 'Publish RØDE boom kit').press('Enter')
      await expect(card(page, 'RØDE boom kit')).toBeHidden()
      await expect(page.getByRole('list', { name: 'Drafts' })).toBeFocused()
      await button(page, 'Publish all that are ready').click()
      await button(page.getByRole('dialog'), 'Publish').click()
      await expect(page.getByText('1 listing is now live. 1 draft is not ready yet.')).toBeVisible()

      const live = await callApi(page, 'GET /api/settings/listings?status=public', { token })
      expect(live.map(({ name }) => name)).toEqual(['Zeiss 21mm', 'RØDE boom kit'])
    })
  })
}
