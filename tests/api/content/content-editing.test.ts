import { desc } from 'drizzle-orm'
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { auditEntries } from '@/server/audit/tables'
import { findPost, readBanner, readInformationPage } from '@/server/content'
import { serveSitemap } from '@/server/flows/sitemaps'
import { installRuntime } from '@/server/platform/runtime'
import { call, ok } from '../../support/call-api'
import { draftGear, publishGear } from '../../support/listings'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()

let operator
beforeAll(async () => void (operator = await newMember({ operator: true })))

const post = (path, body) => call('POST', `/api/admin/${path}`, { token: operator.token, body })
const content = () => ok('GET', '/api/admin/content', operator)
const sitemap = async () => (await serveSitemap(site.runtime, 'pages.xml')).text()
const lastActions = async (count) =>
  (await site.runtime.db.select().from(auditEntries).orderBy(desc(auditEntries.id)).limit(count))
    .map(({ action }) => action)
    .toReversed()

const WORDS = { title: 'Now in Hobart', summary: 'Owners in Tasmania.', body: 'The fee is {{feePercent}}%.' }

describe('posts and the banner', () => {
  it('are drafted, published and unpublished, and the site follows at once', async () => {
    const { data: draft } = await post('content/posts', { ...WORDS, is_published: false })
    expect(await findPost(site.runtime, 'now-in-hobart')).toBeUndefined()
    const banner = { message: 'Hello, Hobart', slug: draft.slug, is_shown: true, version: 0 }
    expect((await post('content/banner', banner)).status).toBe(422)
    expect((await readBanner(site.runtime)).slug).toBe('shoot-days-explained')

    const { data: published } = await post('content/posts/now-in-hobart', {
      ...draft,
      title: 'Hobart',
      is_published: true,
    })
    await post('content/banner', banner)
    expect(await findPost(site.runtime, 'now-in-hobart')).toMatchObject({
      body: 'The fee is 5%.',
      publishedOn: '2027-03-01',
    })
    expect(await readBanner(site.runtime)).toEqual({ message: 'Hello, Hobart', slug: 'now-in-hobart' })
    expect(await sitemap()).toContain('/blog/now-in-hobart<')
    expect((await post('content/banner', { ...banner, message: 'From an older tab' })).status).toBe(409)

    await post('content/posts/now-in-hobart', { ...published, is_published: false })
    expect(await readBanner(site.runtime)).toBeNull()
    expect(await sitemap()).not.toContain('now-in-hobart')
    expect(await lastActions(4)).toEqual([
      'Drafted a post',
      'Published a post',
      'Edited the banner',
      'Unpublished a post',
    ])
  })

  it.each([
    ['slug', { slug: 'shoot-days-explained' }],
    ['slug', { slug: '../about' }],
    ['slug', { title: '📷' }],
    ['title', { title: undefined }],
    ['body', { body: 'A {{constructor}}' }],
  ])('refuse a bad %s', async (field, changes) => {
    const answer = await post('content/posts', { ...WORDS, title: 'Fresh', is_published: true, ...changes })
    expect([answer.status, Object.keys(answer.errors)]).toEqual([422, [field]])
  })

  it('are left to the content service when there is one', async () => {
    installRuntime({
      ...site.runtime,
      config: { ...site.runtime.config, contentUrl: 'https://cms.example.com' },
    })
    onTestFinished(() => installRuntime(site.runtime))
    const answer = await post('content/posts', { ...WORDS, title: 'Elsewhere', is_published: true })
    expect(answer).toMatchObject({ status: 409, message: expect.stringContaining('content service') })
  })
})

describe('an information page', () => {
  it('takes one of two edits made from the same version, keeps it over a restart, and can go back', async () => {
    const edit = (title, version = 0) => post('content/pages/about', { ...WORDS, title, version })
    const answers = await Promise.all([edit('Mine'), edit('Yours')])
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409])

    await site.restart()
    const { title, original } = answers.find(({ success }) => success).data
    expect((await readInformationPage(site.runtime, 'about')).title).toBe(title)

    await post('content/pages/about', { ...original, version: 1 })
    expect((await content()).pages[0]).toMatchObject({ title: 'About {{brand}}', original: null, version: 2 })
  })
})

describe('categories', () => {
  const CAMERAS = 10
  const LENSES = 20
  const tree = () => ok('GET', '/api/categories-equipment')
  const childrenOf = async (id) =>
    (await tree()).find((parent) => parent.id === id).children.map(({ slug }) => slug)
  const add = async (fields) => (await post('categories', { type: 'equipment', ...fields })).data
  const remove = ({ id }) => call('DELETE', `/api/admin/categories/${id}`, operator)

  it('keep their slug through a rename and a move, and search follows', async () => {
    const { id, slug } = await add({ title: 'Periscopes', parent_id: CAMERAS })
    const listing = await publishGear(await newMember(), { category_id: id })
    async function isFoundBy(words) {
      await advance(0)
      return JSON.stringify(await ok('GET', `/api/products/search?search=${words}`)).includes(listing.slug)
    }
    expect(await isFoundBy('periscopes')).toBe(true)
    expect(await sitemap()).toContain('/category/periscopes<')
    await ok('GET', '/api/popular/categories')

    await post(`categories/${id}`, { title: 'Snorkels', parent_id: LENSES, version: 1 })
    expect((await childrenOf(LENSES)).at(-1)).toBe(slug)
    expect([await isFoundBy('snorkels'), await isFoundBy('periscopes')]).toEqual([true, false])
    expect(await ok('GET', '/api/popular/categories')).toMatchObject([{ slug, title: 'Snorkels' }])
    expect(
      (await post(`categories/${id}`, { title: 'Older tab', parent_id: CAMERAS, version: 1 })).status,
    ).toBe(409)

    await post(`categories/${LENSES}`, { title: 'Optics', version: 1 })
    expect(await isFoundBy('optics')).toBe(true)
    expect((await add({ title: 'Periscopes', parent_id: CAMERAS })).slug).toBe('periscopes-2')
  })

  it('are reordered among their siblings', async () => {
    await post('categories/12/reorder', { direction: 'up' })
    expect((await childrenOf(CAMERAS)).slice(0, 2)).toEqual(['dslr-cameras', 'mirrorless-cameras'])
    expect((await post('categories/12/reorder', { direction: 'up' })).status).toBe(409)
  })

  it('are removed only when nothing is in them', async () => {
    const [used, unused] = [
      await add({ title: 'Used', icon: 'package' }),
      await add({ title: 'Unused', icon: 'package' }),
    ]
    await draftGear(await newMember(), { category_id: used.id })
    for (const kept of [used, { id: CAMERAS }, { id: 0 }]) expect((await remove(kept)).status).toBe(409)
    expect([(await remove(unused)).status, (await remove(unused)).status]).toEqual([200, 404])
  })

  it.each([
    ['a third level', 13, { parent_id: 11 }],
    ['a parent under another', CAMERAS, { parent_id: LENSES }],
    ['gear under studios', 13, { parent_id: 120 }],
    ['"Other" under anything', 0, { parent_id: CAMERAS }],
    ['a name that is taken', 13, { title: 'dslr CAMERAS' }],
    ['an icon that we lack', CAMERAS, { icon: 'unicorn' }],
  ])('refuse %s', async (_, id, fields) => {
    expect((await post(`categories/${id}`, { title: 'Fresh', version: 1, ...fields })).status).toBe(422)
  })
})
