import { useEffect } from 'react'
import { TOP_CITIES } from '@/lib/search/top-cities'
import { searchPath } from '@/lib/search/search-address'
import { useSetLocation } from './use-set-location'

/** Following a link to a top city also makes it the location. The links stay plain, so they cost no script. */
export function useCityLinks() {
  const setLocation = useSetLocation()

  useEffect(() => {
    function follow({ target }: MouseEvent) {
      const href = target instanceof Element ? target.closest('a')?.getAttribute('href') : null
      const city = TOP_CITIES.find((place) => searchPath({ place }) === href)
      if (city) setLocation(city)
    }
    // On the window it runs after React has started the link's navigation.
    addEventListener('click', follow)
    return () => removeEventListener('click', follow)
  }, [setLocation])
}
