import type { ListingLocation } from '@/lib/listings/fields'

/** Keeps room for the map, which `MapInView` draws once it is scrolled to. */
export function MapSlot({ location: { suburb, coords } }: { location: ListingLocation }) {
  return (
    <div
      data-map-of={suburb}
      data-lat={coords.lat}
      data-long={coords.long}
      className="mt-6 h-72 rounded-card bg-sunken print:hidden noscript:hidden"
    />
  )
}
