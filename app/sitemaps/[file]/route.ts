import { serveSitemap } from '@/server/flows/sitemaps'
import { currentRuntime } from '@/server/platform/runtime'

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }) {
  return serveSitemap(currentRuntime(), (await params).file)
}
