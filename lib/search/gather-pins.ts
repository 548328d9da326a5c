import type { Point } from '@/lib/places/distance'

const WORLD_PX_AT_ZOOM_ZERO = 256
/** The width of a pin with three digits, and a little air. */
const ROOM_PX = 52

/** Web Mercator, which both maps use. */
function toPixels({ lat, long }: Point, zoom: number) {
  const perRadian = (WORLD_PX_AT_ZOOM_ZERO * 2 ** zoom) / (2 * Math.PI)
  const radians = (degrees: number) => (degrees * Math.PI) / 180
  return { x: radians(long) * perRadian, y: Math.asinh(Math.tan(radians(lat))) * perRadian }
}

/** Groups the places whose pins would touch at `zoom`. Each group's pin goes where its first place is. */
export function gatherPins<Place extends { point: Point }>(places: Place[], zoom: number) {
  const groups: { x: number; y: number; places: [Place, ...Place[]] }[] = []
  for (const place of places) {
    const { x, y } = toPixels(place.point, zoom)
    const near = groups.find((group) => Math.hypot(group.x - x, group.y - y) < ROOM_PX)
    if (near) near.places.push(place)
    else groups.push({ x, y, places: [place] })
  }
  return groups.map((group) => group.places)
}
