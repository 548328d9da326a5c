import { ButtonLink } from '@/components/ui/button-link'
import { searchPath } from '@/lib/search/search-address'
import { TOP_CITIES } from '@/lib/search/top-cities'
import { HomeSection } from './home-section'

export function CityLinks() {
  return (
    <HomeSection title="Find it in your city">
      <ul className="grid grid-cols-2 flex-wrap gap-3 sm:flex">
        {TOP_CITIES.map((place) => (
          <li key={place.name} className="grow last:odd:col-span-2">
            <ButtonLink
              href={searchPath({ place })}
              variant="secondary"
              icon="location-01"
              fullWidth
              className="rounded-full lg:min-h-14 lg:text-base"
            >
              {place.name}
            </ButtonLink>
          </li>
        ))}
      </ul>
    </HomeSection>
  )
}
