export interface Point {
  lat: number
  long: number
}

const KM_PER_DEGREE = 111.2

/** Treats the ground between the points as flat, which is within 1% over a few hundred kilometres. */
export function kmBetween(from: Point, to: Point) {
  const middleLatitude = (((from.lat + to.lat) / 2) * Math.PI) / 180
  return KM_PER_DEGREE * Math.hypot(to.lat - from.lat, (to.long - from.long) * Math.cos(middleLatitude))
}
