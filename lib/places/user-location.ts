import type { SearchPlace } from '@/lib/search/search-address'
import { readNumber, readText } from '@/lib/search/url-parameters'

/** Where a person said they are. It is kept in a cookie, so that the server can render with it. */
export const encodeUserLocation = ({ name, lat, long }: SearchPlace) => `${lat}|${long}|${name}`

export function decodeUserLocation(cookie: string | undefined): SearchPlace | undefined {
  const [latText, longText, nameText] = (cookie ?? '').split('|')
  const lat = readNumber(latText, -90, 90)
  const long = readNumber(longText, -180, 180)
  const name = readText(nameText)
  return name && lat !== undefined && long !== undefined ? { name, lat, long } : undefined
}
