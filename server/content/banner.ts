import { z } from 'zod'
import type { EditableBanner } from '@/lib/api/contracts/admin-content'
import { banner, type Banner } from '@/lib/api/contracts/content'
import type { Runtime } from '@/server/platform/runtime'
import { findPost } from './blog'
import { KEPT_FOR_MS, readFromService } from './content-service'
import { readContentFile } from './read-articles'
import { banners } from './tables'

const serviceBanner = z.object({
  data: z.object({ attributes: z.object({ main_banner: banner.nullable() }) }),
})

export const BANNER_KEY = 'banner'

export async function readEditableBanner(runtime: Runtime): Promise<EditableBanner> {
  const [row] = await runtime.db.select().from(banners)
  if (row) return { message: row.message, slug: row.slug, is_shown: row.isShown, version: row.version }

  const shipped = banner.nullable().parse(JSON.parse(await readContentFile(runtime, 'banner.json')))
  return { message: '', slug: '', ...shipped, is_shown: shipped !== null, version: 0 }
}

/** Null when there is none, its post is not published, or the content service is down. */
export async function readBanner(runtime: Runtime): Promise<Banner | null> {
  if (runtime.config.contentUrl) {
    const answer = await readFromService(runtime, '/banner?populate=main_banner', serviceBanner)
    return answer?.data.attributes.main_banner ?? null
  }
  return runtime.memo(BANNER_KEY, KEPT_FOR_MS, async () => {
    const { message, slug, is_shown } = await readEditableBanner(runtime)
    return is_shown && (await findPost(runtime, slug)) ? { message, slug } : null
  })
}
