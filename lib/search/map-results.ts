import type { SearchResult } from '@/lib/api/contracts/search'
import type { Point } from '@/lib/places/distance'

const CLOSEST_ZOOM = 13
/** At zoom 0 the world's 360° is one tile wide. One tile is about what the narrowest map has room for. */
const DEGREES_AT_ZOOM_ZERO = 360

/** Listings in a suburb share its centre, so they share a pin. */
export function groupBySuburb(listings: SearchResult[]) {
  const suburbs = new Map<string, { name: string; point: Point; listings: SearchResult[] }>()
  for (const listing of listings) {
    const key = `${listing.coords.lat} ${listing.coords.long}`
    const suburb = suburbs.get(key) ?? { name: listing.suburb, point: listing.coords, listings: [] }
    suburbs.set(key, { ...suburb, listings: [...suburb.listings, listing] })
  }
  return [...suburbs.values()]
}

function extentOf(degrees: number[]) {
  const [least, most] = [Math.min(...degrees), Math.max(...degrees)]
  return { middle: (least + most) / 2, span: most - least }
}

/** Where a map opens to show every point, of which there is at least one. */
export function frameAround(points: Point[]) {
  const lat = extentOf(points.map((point) => point.lat))
  const long = extentOf(points.map((point) => point.long))
  const zoom = Math.floor(Math.log2(DEGREES_AT_ZOOM_ZERO / Math.max(lat.span, long.span)))
  return { centre: { lat: lat.middle, long: long.middle }, zoom: Math.min(zoom, CLOSEST_ZOOM) }
}
