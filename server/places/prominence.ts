import { kmBetween, type Point } from '@/lib/places/distance'

/** Populations are rounded: only their proportions matter. */
const CAPITALS = {
  Sydney: { lat: -33.868, long: 151.207, people: 5_200_000 },
  Melbourne: { lat: -37.814, long: 144.963, people: 4_900_000 },
  Brisbane: { lat: -27.468, long: 153.028, people: 2_500_000 },
  Perth: { lat: -31.952, long: 115.861, people: 2_100_000 },
  Adelaide: { lat: -34.929, long: 138.599, people: 1_400_000 },
  Canberra: { lat: -35.283, long: 149.128, people: 450_000 },
  Hobart: { lat: -42.879, long: 147.329, people: 250_000 },
  Darwin: { lat: -12.461, long: 130.842, people: 140_000 },
}

/** Keeps the very centre of a small capital from outranking the inner suburbs of a large one. */
const INNER_CITY_KM = 5

/** The source has no populations, so being near a large capital stands in for being well known. */
export function prominenceOf(suburb: Point) {
  const pulls = Object.values(CAPITALS).map((city) => city.people / (INNER_CITY_KM + kmBetween(suburb, city)))
  return Math.round(Math.max(...pulls))
}
