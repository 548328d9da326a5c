import { and, between, sql } from 'drizzle-orm'
import { listings } from '@/server/listings/tables'

const KM_PER_DEGREE = 111.195
const RADIANS_PER_DEGREE = Math.PI / 180
const POLE_LATITUDE = 90

interface Point {
  lat: number
  long: number
}

/** To the suburb's centre. The ground is taken as flat: within about 1% across Australia, and far quicker to sort by. */
export const distanceKm = ({ lat, long }: Point) => sql<number>`${KM_PER_DEGREE} * sqrt(
  (${listings.lat} - ${lat}) ^ 2 + ((${listings.long} - ${long}) * cos(radians((${listings.lat} + ${lat}) / 2))) ^ 2
)`

/** The box around the circle lets an index discard most listings before any distance is worked out. */
export function isWithinKm(point: Point, radiusKm: number) {
  const latReach = radiusKm / KM_PER_DEGREE
  const narrowestLatitude = Math.min(POLE_LATITUDE, Math.abs(point.lat) + latReach)
  const longReach = latReach / Math.cos(narrowestLatitude * RADIANS_PER_DEGREE)
  return and(
    between(listings.lat, point.lat - latReach, point.lat + latReach),
    between(listings.long, point.long - longReach, point.long + longReach),
    sql`${distanceKm(point)} <= ${radiusKm}`,
  )
}
