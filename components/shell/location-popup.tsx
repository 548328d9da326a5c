import { SuburbField } from '@/components/places/suburb-field'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { useSetLocation } from '@/hooks/search/use-set-location'
import { placeOf } from '@/lib/places/default-location'
import { searchPath, type SearchPlace } from '@/lib/search/search-address'
import { TOP_CITIES } from '@/lib/search/top-cities'

export function LocationPopup({ current, onClose }: { current: SearchPlace; onClose: () => void }) {
  const setLocation = useSetLocation()
  function choose(place: SearchPlace) {
    setLocation(place, searchPath({ place }))
    onClose()
  }

  return (
    <Dialog open title="Where are you?" size="overlay" onClose={onClose}>
      <div className="min-h-80 space-y-6 **:[[role=listbox]]:max-h-search-results">
        <SuburbField
          label="Suburb"
          value={null}
          onChange={(location) => location && choose(placeOf(location))}
        />
        <Button icon="location-01" fullWidth onClick={() => choose(current)}>
          Show listings near {current.name}
        </Button>
        <ul aria-label="Top Cities" className="flex flex-wrap gap-2">
          {TOP_CITIES.map((city) => (
            <li key={city.name}>
              <Button variant="secondary" size="sm" onClick={() => choose(city)}>
                {city.name}
              </Button>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  )
}
