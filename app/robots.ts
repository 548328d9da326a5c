import type { MetadataRoute } from 'next'
import { PROTECTED_AREAS } from '@/lib/accounts/guards'
import { CALENDAR_FEED_PATH } from '@/lib/calendar-sync/sync'
import { routes } from '@/lib/routes/routes'
import { currentRuntime } from '@/server/platform/runtime'

export const dynamic = 'force-dynamic'

export default function robots(): MetadataRoute.Robots {
  const memberPages = PROTECTED_AREAS.map((area) => `/${area}`)
  // Google Calendar will not subscribe to an address that robots.txt forbids.
  const allow = ['/', CALENDAR_FEED_PATH]
  return {
    rules: { userAgent: '*', allow, disallow: ['/api/', routes.cart, ...memberPages] },
    sitemap: currentRuntime().config.siteUrl + routes.sitemapIndex,
  }
}
