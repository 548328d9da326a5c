import { DEFAULT_LOCATION, placeOf } from '@/lib/places/default-location'
import { readBanner } from '@/server/content'
import { chosenPlace } from './chosen-place'
import { pageContext } from './page-context'

/** What the default layout shows around any page. */
export async function siteFrameData() {
  const { runtime } = await pageContext()
  return {
    year: runtime.clock.now().getFullYear(),
    banner: await readBanner(runtime),
    place: (await chosenPlace()) ?? placeOf(DEFAULT_LOCATION),
    socialLinks: runtime.config.socialLinks,
  }
}
