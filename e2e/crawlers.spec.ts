import { newMember, publishGear } from './support/fixtures'
import { button, field, open, snapshot } from './support/screens'
import { expect, test } from './support/test'

const withoutScripts = (html) => html.replace(/<script.*?<\/script>/gs, '')

const linksIn = (html) =>
  [...html.matchAll(/<a [^>]*?href="(\/[^"#]*)/g)].map(([, path]) => path.replaceAll('&amp;', '&'))

/** Listings, searches and landing pages come by the hundred, so the crawl takes a few of each kind. */
const MOST_OF_A_KIND = 8
const kindOf = (path) => path.split(/[/?]/)[1]

test('a crawl from the home page finds no broken link, placeholder or page without a title', async ({
  request,
}) => {
  const found = new Set(['/'])
  for (const path of found) {
    const response = await request.get(path)
    const html = withoutScripts(await response.text())
    expect(response.status(), path).toBe(200)
    expect(html, path).toMatch(/<title>[^<]+<\/title>.*<h1/s)
    expect(html, path).not.toMatch(/lorem ipsum|coming soon|\{\{|\bundefined\b|\bNaN\b|\[object /i)

    for (const link of linksIn(html)) {
      if ([...found].filter((known) => kindOf(known) === kindOf(link)).length < MOST_OF_A_KIND)
        found.add(link)
    }
  }
  expect([...found]).toEqual(
    expect.arrayContaining(['/about', '/help', '/blog/shoot-days-explained', '/categories']),
  )
})

test('robots.txt leads to a sitemap that lists the pages', async ({ request }) => {
  const [, index] = /Sitemap: (\S+)/.exec(await (await request.get('/robots.txt')).text())
  const addressesAt = async (url) =>
    [...(await (await request.get(url)).text()).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address)

  const pages = (await Promise.all((await addressesAt(index)).map(addressesAt))).flat()
  expect(pages.filter((url) => url.includes('/equipment/')).length).toBeGreaterThan(90)
  for (const url of [pages[0], pages.at(-1)]) await expect(await request.get(url)).toBeOK()

  const [, picture] = /property="og:image" content="([^"]+)"/.exec(await (await request.get('/about')).text())
  expect((await request.get(picture)).headers()['content-type']).toBe('image/jpeg')
})

test("markup in a listing's text stays text, for people and in its structured data", async ({ page }) => {
  const name = 'Quokka </script><img src=x onerror=alert(1)><!--'
  const { slug } = await publishGear(page, await newMember(page), {
    name,
    details: `Thirty characters of ${name}`,
  })

  await open(page, '/search?name=quokka')
  await page.getByRole('link', { name }).first().click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name)

  await open(page, `/equipment/${slug}`)
  await expect(page.locator('img[src="x"]')).toHaveCount(0)
  const [product, trail] = JSON.parse(await page.locator('script[type="application/ld+json"]').textContent())
  expect(product).toMatchObject({
    name,
    offers: { price: 105, businessFunction: expect.stringMatching(/#LeaseOut$/) },
  })
  expect(trail.itemListElement.at(-1).name).toBe(name)
})

test('a visitor searches the help centre and then writes to the operator', async ({ page }) => {
  await open(page, '/help-and-support')
  await field(page, 'Search for an answer').fill('deposit back')
  await button(page.getByRole('main'), 'Search').click()
  await expect(page.getByText('As soon as the owner confirms that all is well')).toBeVisible()
  await snapshot(page, 'help')

  await open(page, '/contact')
  await field(page, 'Name').fill('Zoë')
  await field(page, 'E-mail').fill('zoe@example.com')
  await field(page, 'Message').fill('Do you cover Hobart?')
  await snapshot(page, 'contact')
  await button(page, 'Send message').click()
  await expect(page.getByText('We will reply to zoe@example.com.')).toBeVisible()
})
