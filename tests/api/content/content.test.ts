import { http, HttpResponse } from 'msw'
import { beforeEach, describe, expect, it } from 'vitest'
import { MINUTE_MS } from '@/lib/calendar/durations'
import { INFORMATION_PAGES } from '@/lib/content/article'
import { findPost, listPosts, readBanner, readInformationPage, searchHelp } from '@/server/content'
import { contactMessages } from '@/server/content/tables'
import { serveSitemap, serveSitemapIndex } from '@/server/flows/sitemaps'
import { call, ok } from '../../support/call-api'
import { draftGear, publishGear } from '../../support/listings'
import { network } from '../../support/network'
import { inboxOf, newMember, startSite } from '../../support/site'

const site = startSite()
const configured = (changes) => ({ ...site.runtime, config: { ...site.runtime.config, ...changes } })

describe('information pages', () => {
  it.each(INFORMATION_PAGES)('%s has a title, a summary and no unfilled figure', async (name) => {
    const { title, summary, body } = await readInformationPage(site.runtime, name)
    expect([title, summary]).toEqual([expect.stringMatching(/^\w.+/), expect.stringMatching(/^\w.+\.$/)])
    expect(`${title}${summary}${body}`).not.toContain('{{')
  })

  it("quote the operator's own commission", async () => {
    const { body } = await readInformationPage(configured({ ownerCommissionPercent: 12 }), 'about')
    expect(body).toContain('a community fee of 5% of the rent')
    expect(body).toContain('Owners pay a commission of 12% of the rent.')
  })

  it.each(['terms-of-service', 'privacy-policy'])('mark %s as a template', async (name) => {
    expect((await readInformationPage(site.runtime, name)).body).toContain('This page is a template')
  })
})

describe('the help centre', () => {
  const questionsFor = async (asked) =>
    (await searchHelp(site.runtime, asked)).flatMap((topic) =>
      topic.questions.map(({ question }) => question),
    )

  it.each([
    ['when do I get my DEPOSITS back?', 'When do I get my deposit back?'],
    ['cancelling', 'Can I cancel?'],
    ['heic', 'Which photos can I upload?'],
  ])('answers "%s", and not with everything', async (asked, question) => {
    const found = await questionsFor(asked)
    expect(found).toContain(question)
    expect(found.length).toBeLessThan((await questionsFor('')).length / 2)
  })

  it('finds nothing for a subject that it does not cover', async () => {
    expect(await questionsFor('deposit kangaroo')).toEqual([])
  })
})

describe('the blog and banner', () => {
  const SERVICE = 'https://cms.example.com/api'
  const serve = (respond) => network.use(http.get(`${SERVICE}/posts`, respond))
  const fromService = () => listPosts(configured({ contentUrl: SERVICE }))
  beforeEach(() => site.passRealTime(2 * MINUTE_MS))

  it('has built-in posts', async () => {
    expect(await findPost(site.runtime, 'shoot-days-explained')).toMatchObject({ publishedOn: '2026-12-25' })
    expect(await findPost(site.runtime, '../pages/about')).toBeUndefined()
  })

  it("reads through the API, with a post's body only when asked to populate it", async () => {
    const { slug } = (await ok('GET', '/api/banner')).attributes.main_banner
    const read = async (query) =>
      (await ok('GET', `/api/posts?slug=${slug}${query}`)).data.map(({ attributes }) => attributes.body)
    expect(await read('')).toEqual([undefined])
    expect(await read('&populate=cover,body')).toEqual([expect.stringContaining('## ')])
  })

  it('takes the banner from the content service, and hides it in an outage', async () => {
    const main_banner = { message: 'Now in Hobart', slug: 'hobart' }
    const read = () => readBanner(configured({ contentUrl: SERVICE }))
    network.use(
      http.get(`${SERVICE}/banner`, () => HttpResponse.json({ data: { attributes: { main_banner } } })),
    )
    expect(await read()).toEqual(main_banner)

    site.passRealTime(2 * MINUTE_MS)
    network.use(http.get(`${SERVICE}/banner`, () => HttpResponse.error()))
    expect(await read()).toBeNull()
  })

  it('comes from the content service when one is set', async () => {
    const attributes = {
      slug: 'hello',
      title: 'Hello',
      body: 'Words.',
      publishedAt: '2027-02-01T09:00:00.000Z',
    }
    serve(() => HttpResponse.json({ data: [{ id: 1, attributes }] }))
    expect(await fromService()).toEqual([
      { slug: 'hello', title: 'Hello', summary: '', body: 'Words.', publishedOn: '2027-02-01' },
    ])
  })

  it.each([
    ['is down', () => HttpResponse.error()],
    ['fails', () => new HttpResponse(null, { status: 502 })],
    ['answers in another shape', () => HttpResponse.json({ posts: [] })],
  ])('is empty while the service %s, which is then left alone for a while', async (_, respond) => {
    let requests = 0
    serve(() => ++requests && respond())
    expect([await fromService(), await fromService()]).toEqual([[], []])
    expect(requests).toBe(1)
  })
})

describe('the contact form', () => {
  const enquiry = { name: 'Zoë', email: 'zoe@example.com', message: 'Is <b>this</b> thing on?' }

  it('is kept, and reaches the operator but not the address given', async () => {
    const operator = await newMember({ operator: true })
    expect((await call('POST', '/api/contact', { body: enquiry })).status).toBe(200)

    expect(await site.runtime.db.select().from(contactMessages)).toMatchObject([enquiry])
    const [mail] = await inboxOf(operator.profile.email)
    expect(mail).toMatchObject({
      subject: 'Contact form: Zoë',
      text: expect.stringContaining(enquiry.message),
    })
    expect(await inboxOf(enquiry.email)).toEqual([])
  })

  it('refuses a blank message', async () => {
    const answer = await call('POST', '/api/contact', { body: { ...enquiry, message: ' \n ' } })
    expect(answer).toMatchObject({ status: 422, message: 'Write a message' })
  })
})

describe('the sitemap', () => {
  const addressesIn = async (response) =>
    [...(await response.text()).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url)

  it('lists public listings and no draft', async () => {
    const owner = await newMember()
    const { slug } = await publishGear(owner)
    await draftGear(owner)

    expect(await addressesIn(await serveSitemapIndex(site.runtime))).toEqual([
      'http://127.0.0.1:3000/sitemaps/pages.xml',
      'http://127.0.0.1:3000/sitemaps/listings-0.xml',
    ])
    expect(await addressesIn(await serveSitemap(site.runtime, 'listings-0.xml'))).toEqual([
      `http://127.0.0.1:3000/equipment/${slug}`,
    ])
  })

  it('lists the browsing pages, and only the landing pages that have listings', async () => {
    await publishGear(await newMember())
    const paths = (await addressesIn(await serveSitemap(site.runtime, 'pages.xml'))).map(
      (url) => new URL(url).pathname,
    )

    expect(paths).toEqual(
      expect.arrayContaining([
        '/brands',
        '/location',
        '/google-map',
        '/category/cameras',
        '/rent/melbourne/cameras',
      ]),
    )
    expect(paths).not.toContain('/rent/perth')
  })

  it.each(['listings-1.xml', 'listings-99999999999.xml', 'nope'])('has no file %s', async (file) => {
    expect((await serveSitemap(site.runtime, file)).status).toBe(404)
  })
})
