import { callApi, logInAsNewMember, publishGear, requestRental } from './support/fixtures'
import { open, snapshot } from './support/screens'
import { DESKTOP, expect, PHONE, test } from './support/test'

const PAGE_SIZE = 20

test('Rentals and Lendings page through every order once', async ({ openBrowser }) => {
  const [rentals, lendings] = [await openBrowser(PHONE), await openBrowser(DESKTOP)]
  const [renter, owner] = [await logInAsNewMember(rentals), await logInAsNewMember(lendings)]
  const listing = await publishGear(lendings, owner)
  const placed = []
  while (placed.length <= PAGE_SIZE) {
    const { order_id } = await requestRental(rentals, renter, listing)
    const body = { status: 'Declined' }
    await callApi(lendings, `POST /api/orders/${order_id}/status`, { token: owner.token, body })
    placed.unshift(order_id)
  }

  for (const [page, side] of [
    [rentals, 'rentals'],
    [lendings, 'lendings'],
  ]) {
    const shown = async () => {
      const paths = await page.locator('main a').evaluateAll((links) => links.map((link) => link.pathname))
      return [...new Set(paths.flatMap((path) => /[\da-f-]{36}$/.exec(path) ?? []))]
    }
    await open(page, `/${side}/canceled`)
    expect(await shown()).toEqual(placed.slice(0, PAGE_SIZE))

    await page.getByRole('link', { name: 'Next page' }).click()
    await expect.poll(shown).toEqual(placed.slice(PAGE_SIZE))
    await snapshot(page, `${side}-page-2`)

    await open(page, `/${side}/all?page=9`)
    await expect(page).toHaveURL(`/${side}/all?page=2`)
  }
})
