import { z } from 'zod'
import { banner, type Banner } from '@/lib/api/contracts/content'
import type { Runtime } from '@/server/platform/runtime'
import { KEPT_FOR_MS, readFromService } from './content-service'
import { readContentFile } from './read-articles'

const serviceBanner = z.object({
  data: z.object({ attributes: z.object({ main_banner: banner.nullable() }) }),
})

/** Null when there is none, or the content service is down. */
export async function readBanner(runtime: Runtime): Promise<Banner | null> {
  if (runtime.config.contentUrl) {
    const answer = await readFromService(runtime, '/banner?populate=main_banner', serviceBanner)
    return answer?.data.attributes.main_banner ?? null
  }
  return runtime.memo('banner', KEPT_FOR_MS, async () =>
    banner.nullable().parse(JSON.parse(await readContentFile(runtime, 'banner.json'))),
  )
}
