'use client'

import { useState } from 'react'
import { SuburbField } from '@/components/places/suburb-field'
import type { ListingLocation } from '@/lib/listings/listing'
import type { SearchPlace } from '@/lib/search/search-address'

const locationOf = ({ name, lat, long }: SearchPlace): ListingLocation => ({
  suburb: name,
  post_code: '',
  coords: { lat, long },
})

/** A picked suburb travels with its coordinates. Text alone is looked up by the search page. */
export function PlaceField({ label, initial }: { label: string; initial?: SearchPlace }) {
  const [location, setLocation] = useState(initial ? locationOf(initial) : null)

  return (
    <div>
      <SuburbField label={label} name="place" value={location} onChange={setLocation} />
      {location && (
        <>
          <input type="hidden" name="lat" value={location.coords.lat} />
          <input type="hidden" name="long" value={location.coords.long} />
          {/* Without scripts, typing another place would leave these coordinates behind. */}
          <noscript>
            <input type="hidden" name="look_up" value="place" />
          </noscript>
        </>
      )}
    </div>
  )
}
