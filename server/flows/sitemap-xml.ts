export interface SitemapEntry {
  path: string
  changedAt?: Date
}

const escapeXml = (text: string) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)

function xmlOf(root: string, element: string, siteUrl: string, entries: SitemapEntry[]) {
  const lines = entries.map(({ path, changedAt }) => {
    const changed = changedAt ? `<lastmod>${changedAt.toISOString()}</lastmod>` : ''
    return `<${element}><loc>${escapeXml(new URL(path, siteUrl).href)}</loc>${changed}</${element}>`
  })
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
    ...lines,
    `</${root}>`,
  ].join('\n')
}

export const sitemapXml = (siteUrl: string, pages: SitemapEntry[]) => xmlOf('urlset', 'url', siteUrl, pages)

export const sitemapIndexXml = (siteUrl: string, sitemaps: SitemapEntry[]) =>
  xmlOf('sitemapindex', 'sitemap', siteUrl, sitemaps)
