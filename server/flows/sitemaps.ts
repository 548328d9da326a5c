import { and, between, sql } from 'drizzle-orm'
import { INFORMATION_PAGES } from '@/lib/content/article'
import { LISTING_TYPES } from '@/lib/listings/listing'
import { routes } from '@/lib/routes/routes'
import { listPosts } from '@/server/content'
import { isPublic, listings } from '@/server/listings/tables'
import type { Runtime } from '@/server/platform/runtime'
import { listLandingPages } from '@/server/search'
import { sitemapIndexXml, sitemapXml, type SitemapEntry } from './sitemap-xml'

/** A file covers a fixed run of ids, so a listing never moves between files. The format allows 50,000. */
const IDS_PER_FILE = 10_000

const FIXED_PAGES = [
  routes.home,
  routes.search,
  routes.catalogue,
  routes.categories,
  routes.brands,
  routes.map,
  ...LISTING_TYPES.map(routes.listingsOfType),
  routes.help,
  routes.contact,
  routes.blog,
]

const xml = (text: string) =>
  new Response(text, {
    headers: { 'content-type': 'application/xml; charset=utf-8', 'cache-control': 'public, max-age=3600' },
  })

export async function serveSitemapIndex({ db, config }: Runtime) {
  const files = await db
    .selectDistinct({ number: sql<number>`${listings.id} / ${IDS_PER_FILE}::int` })
    .from(listings)
    .where(isPublic)
    .orderBy(sql`1`)
  const names = ['pages', ...files.map(({ number }) => `listings-${number}`)]
  const sitemaps = names.map((name) => ({ path: routes.sitemap(name) }))
  return xml(sitemapIndexXml(config.siteUrl, sitemaps))
}

async function pageEntries(runtime: Runtime): Promise<SitemapEntry[]> {
  const posts = (await listPosts(runtime)).map(({ slug }) => routes.post(slug))
  const paths = [...FIXED_PAGES, ...INFORMATION_PAGES.map(routes.information), ...posts]
  return [...paths.map((path) => ({ path })), ...(await listLandingPages(runtime.db))]
}

async function listingEntries({ db }: Runtime, fileNumber: number): Promise<SitemapEntry[]> {
  const first = fileNumber * IDS_PER_FILE
  const found = await db
    .select({ type: listings.type, slug: listings.slug, changedAt: listings.updatedAt })
    .from(listings)
    .where(and(isPublic, between(listings.id, first, first + IDS_PER_FILE - 1)))
    .orderBy(listings.id)
  return found.map((listing) => ({ path: routes.listing(listing), changedAt: listing.changedAt }))
}

function entriesOf(runtime: Runtime, file: string) {
  if (file === 'pages.xml') return pageEntries(runtime)
  const number = /^listings-(\d{1,5})\.xml$/.exec(file)?.[1]
  return number ? listingEntries(runtime, Number(number)) : []
}

export async function serveSitemap(runtime: Runtime, file: string) {
  const entries = await entriesOf(runtime, file)
  return entries.length > 0
    ? xml(sitemapXml(runtime.config.siteUrl, entries))
    : new Response(null, { status: 404 })
}
