'use client'

import { AppLink, type AppLinkProps } from '@/components/ui/app-link'
import { useSetLocation } from '@/hooks/search/use-set-location'
import { searchPath, type SearchPlace } from '@/lib/search/search-address'

/** Leads to a city's listings, and makes it the visitor's location. */
export function CityLink({ city, ...look }: { city: SearchPlace } & Omit<AppLinkProps, 'href'>) {
  const setLocation = useSetLocation()
  const href = searchPath({ place: city })
  return (
    <AppLink
      href={href}
      onNavigate={(event) => {
        event.preventDefault()
        setLocation(city, href)
      }}
      {...look}
    />
  )
}
