import type { MetadataRoute } from 'next'
import { routes } from '@/lib/routes'
import { PROTECTED_AREAS } from '@/lib/session/guards'
import { currentRuntime } from '@/server/platform/runtime'

export const dynamic = 'force-dynamic'

export default function robots(): MetadataRoute.Robots {
  const memberPages = PROTECTED_AREAS.map((area) => `/${area}`)
  return {
    rules: { userAgent: '*', allow: '/', disallow: ['/api/', routes.cart, ...memberPages] },
    sitemap: currentRuntime().config.siteUrl + routes.sitemapIndex,
  }
}
