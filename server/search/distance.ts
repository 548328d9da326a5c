import { and, between, sql } from 'drizzle-orm'
import type { Point } from '@/lib/places/distance'
import { listings } from '@/server/listings/tables'

const KM_PER_DEGREE = 111.195
const RADIANS_PER_DEGREE = Math.PI / 180
const POLE_LATITUDE = 90

export interface Circle extends Point {
  radiusKm: number
}

export type Box = Record<'south' | 'north' | 'west' | 'east', number>

/** To the suburb's centre. The ground is taken as flat: within about 1% across Australia, and far quicker to sort by. */
export const distanceKm = ({ lat, long }: Point) => sql<number>`${KM_PER_DEGREE} * sqrt(
  (${listings.lat} - ${lat}) ^ 2 + ((${listings.long} - ${long}) * cos(radians((${listings.lat} + ${lat}) / 2))) ^ 2
)`

export function boxAround({ lat, long, radiusKm }: Circle): Box {
  const latReach = radiusKm / KM_PER_DEGREE
  const narrowestLatitude = Math.min(POLE_LATITUDE, Math.abs(lat) + latReach)
  const longReach = latReach / Math.cos(narrowestLatitude * RADIANS_PER_DEGREE)
  return { south: lat - latReach, north: lat + latReach, west: long - longReach, east: long + longReach }
}

/** No index answers this alone. */
export const isInCircle = (circle: Circle) => sql`${distanceKm(circle)} <= ${circle.radiusKm}`

/** The box around the circle lets an index discard most listings before any distance is worked out. */
export function isWithin(circle: Circle) {
  const { south, north, west, east } = boxAround(circle)
  return and(between(listings.lat, south, north), between(listings.long, west, east), isInCircle(circle))
}
