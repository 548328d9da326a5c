import { browseMetadata, BrowsePage } from '@/components/search/browse/browse-page'
import { LinkIndex } from '@/components/search/browse/link-index'
import { SuburbPins } from '@/components/search/suburb-pins'
import { Notice } from '@/components/ui/notice'
import { TextLink } from '@/components/ui/text-link'
import { DEFAULT_LOCATION, placeOf } from '@/lib/places/default-location'
import { routes } from '@/lib/routes/routes'
import { searchPath } from '@/lib/search/search-address'
import { countOf } from '@/lib/text/count-of'
import { chosenPlace } from '@/server/flows/chosen-place'
import { pageContext } from '@/server/flows/page-context'
import { countListingsBySuburb } from '@/server/search'

const MOST_PINS = 300
const LEADING_SUBURBS = 24
const CITY_ZOOM = 11

const subject = {
  title: 'Map of listings',
  description: 'Each pin counts the gear and studios for rent around it. Zoom out to see other cities.',
  path: routes.map,
}

export const metadata = browseMetadata(subject)

export default async function MapPage() {
  const { runtime } = await pageContext()
  const { lat, long } = (await chosenPlace()) ?? placeOf(DEFAULT_LOCATION)
  const suburbs = (await countListingsBySuburb(runtime.db, MOST_PINS)).map(({ total, ...place }) => {
    const href = searchPath({ place, sort: 'distance' })
    const title = `${countOf(total, 'listing')} in ${place.name}`
    const details = (
      <div className="space-y-1 p-2">
        <p className="font-bold">{title}</p>
        <TextLink href={href}>Search near {place.name}</TextLink>
      </div>
    )
    return { name: place.name, point: place, total, details, link: { label: place.name, href, total } }
  })

  return (
    <BrowsePage subject={subject}>
      {suburbs.length === 0 && (
        <Notice title="Nothing is listed yet">
          <TextLink href={routes.addNew}>Add a listing</TextLink> to put the first pin on the map.
        </Notice>
      )}
      <div className="noscript:hidden">
        <SuburbPins
          suburbs={suburbs}
          centre={{ lat, long }}
          zoom={CITY_ZOOM}
          className="h-[max(24rem,60dvh)]"
        />
      </div>
      <LinkIndex title="Most listed" links={suburbs.slice(0, LEADING_SUBURBS).map(({ link }) => link)} />
    </BrowsePage>
  )
}
