import { CityLink } from '@/components/search/city-link'
import { buttonStyle } from '@/components/ui/button-style'
import { Icon } from '@/components/ui/icon'
import { TOP_CITIES } from '@/lib/search/top-cities'
import { HomeSection } from './home-section'

const PILL = buttonStyle({
  variant: 'secondary',
  fullWidth: true,
  className: 'rounded-full lg:min-h-14 lg:text-base',
})

export function CityLinks() {
  return (
    <HomeSection title="Find it in your city">
      <ul className="grid grid-cols-2 flex-wrap gap-3 sm:flex">
        {TOP_CITIES.map((city) => (
          <li key={city.name} className="grow last:odd:col-span-2">
            <CityLink city={city} className={PILL}>
              <Icon name="location-01" />
              {city.name}
            </CityLink>
          </li>
        ))}
      </ul>
    </HomeSection>
  )
}
