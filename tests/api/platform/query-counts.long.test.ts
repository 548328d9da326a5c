import { describe, expect, it, vi } from 'vitest'
import { COOKIES } from '@/lib/accounts/cookie-names'
import { contracts } from '@/lib/api/contracts'
import { call, ok } from '../../support/call-api'
import { countQueries } from '../../support/count-queries'
import { publishGear, publishStudio } from '../../support/listings'
import { addToCart, claim, day, setStatus, pay, postTo } from '../../support/orders'
import { advance, newMember, startSite } from '../../support/site'

const browser = vi.hoisted(() => ({ cookies: new Map() }))
vi.mock('next/headers', () => ({ cookies: async () => browser.cookies, headers: async () => new Headers() }))
vi.mock('next/server', async (original) => ({ ...(await original()), connection: async () => {} }))

const site = startSite()
const pages = import.meta.glob('../../../app/**/page.tsx')

async function rent(renter, owner, listing, statuses) {
  const order = await pay(renter, await addToCart(renter, listing, day(0), day(1)))
  for (const status of statuses) for (const party of [owner, renter]) await setStatus(party, order, status)
  return order
}

/** One more row in every list that `member` or the operator sees, each with a new person behind it. */
async function addRows({ member, listing }) {
  const other = await newMember()
  const theirs = await publishGear(other, { quantity: 9, is_deposit: true, deposit: 500 })
  await Promise.all([publishGear(member), publishStudio(member)])
  await ok('POST', `/api/favourites/${theirs.id}`, member)
  await ok('POST', '/api/reports', {
    ...member,
    body: { subject: 'listing', id: theirs.id, reason: 'other', details: 'Odd' },
  })

  let order
  for (const deal of [
    [other, member, listing],
    [member, other, theirs],
  ]) {
    await rent(...deal, [])
    await rent(...deal, ['Declined'])
    await claim(deal[1], await rent(...deal, ['Accepted', 'PickedUp']), 1000, 'damage')
    order = await rent(...deal, ['Accepted', 'PickedUp', 'Returned', 'Completed'])
    for (const party of [member, other]) await postTo(party, order, 'review', { rating: 5, text: 'All good' })
  }
  await addToCart(member, theirs, day(20), day(21))
  await advance(0)
  return order
}

/** Runs a page's server components, which are the async ones, as rendering it would. */
async function resolve(node) {
  if (Array.isArray(node)) return Promise.all(node.map(resolve))
  if (node?.type?.constructor.name === 'AsyncFunction') return resolve(await node.type(node.props))
  if (node?.props) return resolve(Object.values(node.props))
}

async function openPage(file, params) {
  const { default: Page } = await pages[file]()
  const props = { params: Promise.resolve(params), searchParams: Promise.resolve({}) }
  try {
    await resolve(await Page(props))
  } catch (error) {
    if (!error.digest?.startsWith('NEXT_REDIRECT')) throw error
  }
}

function pageAsks({ member, listing, chatId }) {
  const { slug, id } = member.profile
  const withParams = {
    '(site)/[type]/[slug]': { type: 'equipment', slug: listing.slug },
    '(site)/category/[slug]': { slug: listing.category.slug },
    '(site)/user/[slug]': { slug },
    '(site)/user/[slug]/listings': { slug },
    '(site)/rent/[city]': { city: 'melbourne' },
    '(site)/messages/[[...id]]': { id: [String(chatId)] },
    '(site)/rentals/[[...type]]': {},
    '(site)/lendings/[[...type]]': {},
    'admin/members/[id]': { id: String(id) },
    'admin/listings/[id]': { id: String(listing.id) },
  }
  const plain = Object.keys(pages).filter((file) => !/\[|messages\/new/.test(file))
  return [
    ...plain.map((file) => [file, {}]),
    ...Object.entries(withParams).map(([folder, params]) => [`../../../app/${folder}/page.tsx`, params]),
  ].map(([file, params]) => [file, () => openPage(file, params)])
}

function callAsks({ member, listing, chatId }) {
  const needsNothing = ([name, { query }]) =>
    /^GET [^{]+$/.test(name) && (query?.safeParse({}).success ?? true)
  const tabs = ['new', 'active', 'completed', 'canceled']
  return [
    ...Object.entries(contracts)
      .filter(needsNothing)
      .map(([name]) => name)
      // No list: a rare download of everything, which reads each list to its end.
      .filter((name) => name !== 'GET /api/settings/account/data'),
    ...tabs.map((tab) => `GET /api/rentals/lessor?status=${tab}`),
    ...tabs.slice(1).map((tab) => `GET /api/rentals/tenant?status=${tab}`),
    ...['', '/reviews'].map((part) => `GET /api/products/${listing.id}${part}`),
    `GET /api/profiles/${member.profile.slug}/reviews`,
    `GET /api/chats/${chatId}/messages`,
    'GET /api/products/search?search=sony',
    'POST /api/products/filter',
  ].map((name) => {
    const [method, path] = name.split(' ')
    const ask = () => call(method, path, { ...member, body: method === 'POST' ? {} : undefined })
    return [name, async () => expect((await ask()).status, name).toBeLessThan(path.includes('?') ? 300 : 500)]
  })
}

async function countEach(asks) {
  // A remembered answer would hide its queries.
  const memo = vi.spyOn(site.runtime, 'memo').mockImplementation((_key, _lifetime, load) => load())
  const counts = {}
  for (const [name, ask] of asks) counts[name] = await countQueries(ask)
  memo.mockRestore()
  return counts
}

describe('every page and list call', () => {
  it('takes as many queries with more rows', { timeout: 240_000 }, async () => {
    const member = await newMember({ operator: true })
    const listing = await publishGear(member, { quantity: 20, is_deposit: true, deposit: 500 })
    const { chat_id: chatId } = await addRows({ member, listing })
    browser.cookies.set(COOKIES.token, { value: member.token })
    const asks = [...pageAsks({ member, listing, chatId }), ...callAsks({ member, listing, chatId })]
    const before = await countEach(asks)

    await addRows({ member, listing })
    await ok('POST', `/api/chats/${chatId}/messages`, { ...member, body: { text: 'One more' } })

    expect(await countEach(asks)).toEqual(before)
    expect(before['../../../app/(site)/[type]/[slug]/page.tsx']).toBeGreaterThan(3)
  })
})
