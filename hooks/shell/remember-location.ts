import Cookies from 'js-cookie'
import { COOKIES } from '@/lib/accounts/cookie-names'
import type { LoginCookies } from '@/lib/browser/login-cookies'
import { encodeUserLocation } from '@/lib/places/user-location'
import { searchPath, type SearchPlace } from '@/lib/search/search-address'
import { TOP_CITIES } from '@/lib/search/top-cities'

const KEPT_FOR_DAYS = 365

export function rememberLocation(cookies: LoginCookies, place: SearchPlace) {
  Cookies.set(COOKIES.location, encodeUserLocation(place), { ...cookies.scope(), expires: KEPT_FOR_DAYS })
}

/** Answers whether the address was a top city's search. */
export function rememberCityAt(cookies: LoginCookies, href: string) {
  const city = TOP_CITIES.find((place) => searchPath({ place }) === href)
  if (city) rememberLocation(cookies, city)
  return city !== undefined
}
