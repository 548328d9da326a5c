import { cookies } from 'next/headers'
import { COOKIES } from '@/lib/accounts/cookie-names'
import { decodeUserLocation } from '@/lib/places/user-location'

/** The place that this browser has chosen as its location, if it has. */
export const chosenPlace = async () => decodeUserLocation((await cookies()).get(COOKIES.location)?.value)
