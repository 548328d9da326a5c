import { serveSitemapIndex } from '@/server/flows/sitemaps'
import { currentRuntime } from '@/server/platform/runtime'

export const dynamic = 'force-dynamic'

export const GET = () => serveSitemapIndex(currentRuntime())
